package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/anthropics/anthropic-sdk-go"
)

const brief = `You tune antenna downtilt on a mobile network.
Read the counters and the reports first, and prefer the smallest change that helps.`

type session struct {
	claude  anthropic.Client
	rounds  int
	actions []action
}

func (s *session) work(ctx context.Context, complaint string) (string, error) {
	req := anthropic.MessageNewParams{
		Model:     anthropic.ModelClaudeSonnet4_6,
		MaxTokens: 1500,
		System:    []anthropic.TextBlockParam{{Text: brief}},
		Messages:  []anthropic.MessageParam{anthropic.NewUserMessage(anthropic.NewTextBlock(complaint))},
	}
	for _, a := range s.actions {
		spec := a.spec()
		req.Tools = append(req.Tools, anthropic.ToolUnionParam{OfTool: &spec})
	}

	for range s.rounds {
		msg, err := s.claude.Messages.New(ctx, req)
		if err != nil {
			return "", fmt.Errorf("asking the model: %w", err)
		}
		var said strings.Builder
		var answers []anthropic.ContentBlockParamUnion
		for _, block := range msg.Content {
			said.WriteString(block.Text)
			if use, ok := block.AsAny().(anthropic.ToolUseBlock); ok {
				answers = append(answers, s.perform(ctx, use))
			}
		}
		if answers == nil {
			return said.String(), nil
		}
		req.Messages = append(req.Messages, msg.ToParam(), anthropic.NewUserMessage(answers...))
	}
	return "", fmt.Errorf("no diagnosis within %d rounds", s.rounds)
}

func (s *session) perform(ctx context.Context, use anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	for _, a := range s.actions {
		if a.spec().Name != use.Name {
			continue
		}
		out, err := a.do(ctx, use.Input)
		if err != nil {
			return anthropic.NewToolResultBlock(use.ID, err.Error(), true)
		}
		return anthropic.NewToolResultBlock(use.ID, out, false)
	}
	return anthropic.NewToolResultBlock(use.ID, "no tool called "+use.Name, true)
}
