package custodian

import (
	"context"

	"github.com/cloudwego/eino-ext/components/model/openai"
	"github.com/cloudwego/eino/adk"
	"github.com/cloudwego/eino/compose"

	"example.net/sim-custodian/biz/sims"
	"example.net/sim-custodian/conf"
)

const instruction = "You manage IoT SIM cards. Top up a card that is merely busy; suspend one that looks stolen."

func Ask(ctx context.Context, cfg conf.Config, question string) (string, error) {
	cm, err := openai.NewChatModel(ctx, &openai.ChatModelConfig{APIKey: cfg.OpenAIKey, Model: "gpt-4.1"})
	if err != nil {
		return "", err
	}
	svc := sims.NewService(cfg)
	tools, err := svc.Tools()
	if err != nil {
		return "", err
	}
	agent, err := adk.NewChatModelAgent(ctx, &adk.ChatModelAgentConfig{
		Name:          "custodian",
		Description:   "Keeps a SIM fleet within its data bundle.",
		Instruction:   instruction,
		Model:         cm,
		MaxIterations: cfg.MaxIterations,
		ToolsConfig: adk.ToolsConfig{ToolsNodeConfig: compose.ToolsNodeConfig{
			Tools:               tools,
			ExecuteSequentially: true,
			ToolCallMiddlewares: []compose.ToolMiddleware{{Invokable: operatorGate("suspend_sim")}},
		}},
	})
	if err != nil {
		return "", err
	}
	events := adk.NewRunner(ctx, adk.RunnerConfig{Agent: agent}).Query(ctx, question)
	return lastMessage(events)
}

func lastMessage(events *adk.AsyncIterator[*adk.AgentEvent]) (string, error) {
	var text string
	for {
		event, ok := events.Next()
		if !ok {
			return text, nil
		}
		if event.Err != nil {
			return "", event.Err
		}
		if event.Output != nil && event.Output.MessageOutput != nil {
			text = event.Output.MessageOutput.Message.Content
		}
	}
}
