// Package watch holds the model loop and its tools.
package watch

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/openai/openai-go/v3"
)

const standingOrders = "You look after refrigerated cargo. Compare the readings with the booking before you act."

var ErrOutOfRounds = errors.New("round limit reached without a conclusion")

type Session struct {
	LLM       openai.Client
	Tools     map[string]Tool
	MaxRounds int
}

func (s *Session) Run(ctx context.Context, task string) (string, error) {
	params := openai.ChatCompletionNewParams{
		Model: openai.ChatModelGPT4_1,
		Tools: s.definitions(),
		Messages: []openai.ChatCompletionMessageParamUnion{
			openai.SystemMessage(standingOrders),
			openai.UserMessage(task),
		},
	}
	for range s.MaxRounds {
		completion, err := s.LLM.Chat.Completions.New(ctx, params)
		if err != nil {
			return "", fmt.Errorf("completion: %w", err)
		}
		msg := completion.Choices[0].Message
		if len(msg.ToolCalls) == 0 {
			return msg.Content, nil
		}
		params.Messages = append(params.Messages, msg.ToParam())
		for _, call := range msg.ToolCalls {
			out, err := s.invoke(ctx, call.Function.Name, call.Function.Arguments)
			if err != nil {
				out = "error: " + err.Error()
			}
			params.Messages = append(params.Messages, openai.ToolMessage(out, call.ID))
		}
	}
	return "", ErrOutOfRounds
}

func (s *Session) invoke(ctx context.Context, name, arguments string) (string, error) {
	tool, ok := s.Tools[name]
	if !ok {
		return "", fmt.Errorf("no tool named %q", name)
	}
	var in Input
	if err := json.Unmarshal([]byte(arguments), &in); err != nil {
		return "", err
	}
	return tool.Handle(ctx, in)
}

func (s *Session) definitions() (defs []openai.ChatCompletionToolUnionParam) {
	for name, tool := range s.Tools {
		props := map[string]any{}
		for _, field := range tool.Fields {
			props[field] = map[string]string{"type": "string"}
		}
		defs = append(defs, openai.ChatCompletionFunctionTool(openai.FunctionDefinitionParam{
			Name:        name,
			Description: openai.String(tool.Description),
			Parameters:  openai.FunctionParameters{"type": "object", "properties": props, "required": tool.Fields},
		}))
	}
	return defs
}
