package keeper

import (
	"context"
	"fmt"
	"os"

	"github.com/cloudwego/eino-ext/components/model/openai"
	"github.com/cloudwego/eino/compose"
	"github.com/cloudwego/eino/flow/agent/react"
	"github.com/cloudwego/eino/schema"
)

const persona = "You look after TLS certificates. Check the inventory before changing anything."

type Options struct {
	MaxStep   int
	AssumeYes bool
}

func Ask(ctx context.Context, opts Options, request string) (string, error) {
	model, err := openai.NewChatModel(ctx, &openai.ChatModelConfig{APIKey: os.Getenv("OPENAI_API_KEY"), Model: "gpt-4.1"})
	if err != nil {
		return "", err
	}
	tools, err := buildTools(opts)
	if err != nil {
		return "", err
	}
	agent, err := react.NewAgent(ctx, &react.AgentConfig{
		ToolCallingModel: model,
		ToolsConfig:      compose.ToolsNodeConfig{Tools: tools},
		MaxStep:          opts.MaxStep,
	})
	if err != nil {
		return "", err
	}
	reply, err := agent.Generate(ctx, []*schema.Message{schema.SystemMessage(persona), schema.UserMessage(request)})
	if err != nil {
		return "", fmt.Errorf("agent: %w", err)
	}
	return reply.Content, nil
}
