package agent

import (
	"context"
	"errors"
	"fmt"

	"github.com/openai/openai-go/v3"
)

const brief = "You maintain a trail map. Identify the exact segments before closing anything."

type Agent struct {
	client openai.Client
	tools  []Tool
	rounds int // zero means no limit
}

type Option func(*Agent)

func WithRounds(n int) Option { return func(a *Agent) { a.rounds = n } }

func New(tools []Tool, opts ...Option) *Agent {
	a := &Agent{client: openai.NewClient(), tools: tools}
	for _, opt := range opts {
		opt(a)
	}
	return a
}

func (a *Agent) Ask(ctx context.Context, change string) (string, error) {
	params := openai.ChatCompletionNewParams{
		Model:    openai.ChatModelGPT4_1,
		Tools:    a.definitions(),
		Messages: []openai.ChatCompletionMessageParamUnion{openai.SystemMessage(brief), openai.UserMessage(change)},
	}
	for n := 0; a.rounds == 0 || n < a.rounds; n++ {
		completion, err := a.client.Chat.Completions.New(ctx, params)
		if err != nil {
			return "", fmt.Errorf("completion: %w", err)
		}
		msg := completion.Choices[0].Message
		if len(msg.ToolCalls) == 0 {
			return msg.Content, nil
		}
		params.Messages = append(params.Messages, msg.ToParam())
		for _, call := range msg.ToolCalls {
			out, err := a.invoke(ctx, call.Function.Name, call.Function.Arguments)
			if err != nil {
				out = "ERROR: " + err.Error()
			}
			params.Messages = append(params.Messages, openai.ToolMessage(out, call.ID))
		}
	}
	return "", errors.New("round limit reached")
}
