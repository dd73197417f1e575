package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/anthropics/anthropic-sdk-go"
)

const charter = "You assist an on-call engineer. Inspect before you change anything, and prefer the smallest fix."

// Session handles one alert.
type Session struct {
	Client   anthropic.Client
	Ops      []Op
	Approver Approver
	MaxSteps int
}

func (s *Session) Diagnose(ctx context.Context, alert string) (string, error) {
	params := anthropic.MessageNewParams{
		Model:     anthropic.ModelClaudeSonnet4_6,
		MaxTokens: 1500,
		System:    []anthropic.TextBlockParam{{Text: charter}},
		Messages:  []anthropic.MessageParam{anthropic.NewUserMessage(anthropic.NewTextBlock(alert))},
	}
	for _, op := range s.Ops {
		params.Tools = append(params.Tools, anthropic.ToolUnionParam{OfTool: &anthropic.ToolParam{
			Name:        op.Name,
			Description: anthropic.String(op.Help),
			InputSchema: anthropic.ToolInputSchemaParam{Properties: argSchema, Required: []string{"service"}},
		}})
	}

	for left := s.MaxSteps; left > 0; left-- {
		msg, err := s.Client.Messages.New(ctx, params)
		if err != nil {
			return "", fmt.Errorf("asking the model: %w", err)
		}
		var verdict string
		var results []anthropic.ContentBlockParamUnion
		for _, block := range msg.Content {
			verdict += block.Text
			if block.Type != "tool_use" {
				continue
			}
			out, err := s.apply(ctx, block.Name, block.Input)
			if err != nil {
				results = append(results, anthropic.NewToolResultBlock(block.ID, err.Error(), true))
				continue
			}
			results = append(results, anthropic.NewToolResultBlock(block.ID, out, false))
		}
		if results == nil {
			return verdict, nil
		}
		params.Messages = append(params.Messages, msg.ToParam(), anthropic.NewUserMessage(results...))
	}
	return "", errors.New("ran out of steps")
}

func (s *Session) apply(ctx context.Context, name string, raw json.RawMessage) (string, error) {
	var args Args
	if err := json.Unmarshal(raw, &args); err != nil {
		return "", err
	}
	for _, op := range s.Ops {
		if op.Name != name {
			continue
		}
		if op.Risky && !s.Approver.Allow(fmt.Sprintf("%s %s", name, raw)) {
			return "", errors.New("the engineer refused")
		}
		return op.Do(ctx, args)
	}
	return "", fmt.Errorf("no operation called %q", name)
}
