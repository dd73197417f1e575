package hunt

import (
	"context"
	"errors"
	"fmt"

	"github.com/anthropics/anthropic-sdk-go"
)

const brief = "You diagnose broadband faults. Read the report and the statistics before you touch a line."

var ErrOutOfRounds = errors.New("ran out of rounds before reaching a diagnosis")

func (d *Desk) Diagnose(ctx context.Context, request string, rounds int) (string, error) {
	claude := anthropic.NewClient()
	params := anthropic.MessageNewParams{
		Model:     anthropic.ModelClaudeSonnet4_6,
		MaxTokens: 1500,
		System:    []anthropic.TextBlockParam{{Text: brief}},
		Messages:  []anthropic.MessageParam{anthropic.NewUserMessage(anthropic.NewTextBlock(request))},
		Tools:     catalogue,
	}
	for used := 0; used < rounds; used++ {
		msg, err := claude.Messages.New(ctx, params)
		if err != nil {
			return "", fmt.Errorf("asking the model: %w", err)
		}
		if msg.StopReason != anthropic.StopReasonToolUse {
			return prose(msg), nil
		}
		params.Messages = append(params.Messages, msg.ToParam(), d.answerCalls(ctx, msg))
	}
	return "", ErrOutOfRounds
}

func (d *Desk) answerCalls(ctx context.Context, msg *anthropic.Message) anthropic.MessageParam {
	var answers []anthropic.ContentBlockParamUnion
	for _, block := range msg.Content {
		call, ok := block.AsAny().(anthropic.ToolUseBlock)
		if !ok {
			continue
		}
		out, err := d.perform(ctx, call.Name, call.Input)
		if err != nil {
			answers = append(answers, anthropic.NewToolResultBlock(call.ID, err.Error(), true))
			continue
		}
		answers = append(answers, anthropic.NewToolResultBlock(call.ID, out, false))
	}
	return anthropic.NewUserMessage(answers...)
}

func prose(msg *anthropic.Message) (text string) {
	for _, block := range msg.Content {
		text += block.Text
	}
	return text
}
