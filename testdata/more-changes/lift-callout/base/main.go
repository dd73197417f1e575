package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/cloudwego/eino-ext/components/model/openai"
	"github.com/cloudwego/eino/compose"
	"github.com/cloudwego/eino/flow/agent/react"
	"github.com/cloudwego/eino/schema"
)

const persona = "You triage lift faults. A trapped passenger is always priority 1."

func main() {
	report := flag.String("report", "", "what the caller said")
	steps := flag.Int("steps", 20, "graph steps before giving up")
	flag.Parse()

	answer, err := triage(context.Background(), *report, *steps)
	if err != nil {
		log.Fatalf("triage failed: %v", err)
	}
	fmt.Println(answer)
}

func triage(ctx context.Context, report string, steps int) (string, error) {
	chat, err := openai.NewChatModel(ctx, &openai.ChatModelConfig{
		APIKey: os.Getenv("OPENAI_API_KEY"),
		Model:  "gpt-4.1",
	})
	if err != nil {
		return "", err
	}
	kit, err := toolkit()
	if err != nil {
		return "", err
	}
	agent, err := react.NewAgent(ctx, &react.AgentConfig{
		ToolCallingModel: chat,
		ToolsConfig:      compose.ToolsNodeConfig{Tools: kit, ExecuteSequentially: true},
		MaxStep:          steps,
	})
	if err != nil {
		return "", err
	}
	reply, err := agent.Generate(ctx, []*schema.Message{
		schema.SystemMessage(persona),
		schema.UserMessage(report),
	})
	if err != nil {
		return "", err
	}
	return reply.Content, nil
}
