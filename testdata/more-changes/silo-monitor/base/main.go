package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/cloudwego/eino-ext/components/model/openai"
	"github.com/cloudwego/eino/compose"
	"github.com/cloudwego/eino/flow/agent/react"
	"github.com/cloudwego/eino/schema"
)

const persona = "You look after stored grain. Judge trends rather than single readings."

func main() {
	ctx := context.Background()
	model, err := openai.NewChatModel(ctx, &openai.ChatModelConfig{Model: "gpt-4.1", APIKey: os.Getenv("OPENAI_API_KEY")})
	if err != nil {
		log.Fatal(err)
	}
	agent, err := react.NewAgent(ctx, &react.AgentConfig{
		ToolCallingModel: model,
		ToolsConfig:      compose.ToolsNodeConfig{Tools: tools},
		MaxStep:          20,
	})
	if err != nil {
		log.Fatal(err)
	}
	question := strings.Join(os.Args[1:], " ")
	reply, err := agent.Generate(ctx, []*schema.Message{schema.SystemMessage(persona), schema.UserMessage(question)})
	if err != nil {
		log.Fatalf("no assessment: %v", err)
	}
	fmt.Println(reply.Content)
}
