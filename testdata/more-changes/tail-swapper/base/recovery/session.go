package recovery

import (
	"context"
	"errors"
	"fmt"

	"example.com/tail-swapper/ops"
	"github.com/anthropics/anthropic-sdk-go"
)

const standingOrders = "You recover an airline's schedule. Prefer the swap that delays the fewest passengers."

var ErrOutOfRounds = errors.New("no plan within the allowed rounds")

type Session struct {
	Ops       ops.Client
	Desk      Desk
	MaxRounds int
}

func (s *Session) Recover(ctx context.Context, disruption string) (string, error) {
	claude := anthropic.NewClient()
	params := anthropic.MessageNewParams{
		Model:     anthropic.ModelClaudeSonnet4_6,
		MaxTokens: 3000,
		System:    []anthropic.TextBlockParam{{Text: standingOrders}},
		Messages:  []anthropic.MessageParam{anthropic.NewUserMessage(anthropic.NewTextBlock(disruption))},
		Tools:     catalogue,
	}
	for range s.MaxRounds {
		msg, err := claude.Messages.New(ctx, params)
		if err != nil {
			return "", fmt.Errorf("asking the model: %w", err)
		}
		plan, results := s.answer(ctx, msg)
		if len(results) == 0 {
			return plan, nil
		}
		params.Messages = append(params.Messages, msg.ToParam(), anthropic.NewUserMessage(results...))
	}
	return "", ErrOutOfRounds
}

func (s *Session) answer(ctx context.Context, msg *anthropic.Message) (plan string, results []anthropic.ContentBlockParamUnion) {
	for _, block := range msg.Content {
		plan += block.Text
		if block.Type != "tool_use" {
			continue
		}
		out, err := s.perform(ctx, block.Name, block.Input)
		if err != nil {
			results = append(results, anthropic.NewToolResultBlock(block.ID, err.Error(), true))
			continue
		}
		results = append(results, anthropic.NewToolResultBlock(block.ID, out, false))
	}
	return plan, results
}
