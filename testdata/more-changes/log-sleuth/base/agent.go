package main

import (
	"context"

	"github.com/anthropics/anthropic-sdk-go"
)

const brief = "You find the cause of outages. Quote the log lines you rely on."

func investigate(ctx context.Context, question string) (string, error) {
	client := anthropic.NewClient()
	params := anthropic.MessageNewParams{
		Model:     anthropic.ModelClaudeSonnet4_6,
		MaxTokens: 4096,
		System:    []anthropic.TextBlockParam{{Text: brief}},
		Messages:  []anthropic.MessageParam{anthropic.NewUserMessage(anthropic.NewTextBlock(question))},
		Tools:     toolset,
	}
	for {
		msg, err := client.Messages.New(ctx, params)
		if err != nil {
			return "", err
		}
		if msg.StopReason != anthropic.StopReasonToolUse {
			return msg.Content[0].Text, nil
		}
		var results []anthropic.ContentBlockParamUnion
		for _, block := range msg.Content {
			if block.Type != "tool_use" {
				continue
			}
			out, err := runTool(ctx, block.Name, block.Input)
			if err != nil {
				results = append(results, anthropic.NewToolResultBlock(block.ID, err.Error(), true))
				continue
			}
			results = append(results, anthropic.NewToolResultBlock(block.ID, out, false))
		}
		params.Messages = append(params.Messages, msg.ToParam(), anthropic.NewUserMessage(results...))
	}
}
