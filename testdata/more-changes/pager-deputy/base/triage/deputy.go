package triage

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/anthropics/anthropic-sdk-go"
)

const role = "You are the on-call engineer's deputy. Gather evidence first and keep the write-up short."

var ErrOutOfRounds = errors.New("ran out of rounds before finding a cause")

type Deputy struct {
	Claude  anthropic.Client
	Steps   []Step
	Rounds  int
	Approve func(action string) bool
}

func (d Deputy) Investigate(ctx context.Context, note string) (string, error) {
	params := anthropic.MessageNewParams{
		Model:     anthropic.ModelClaudeSonnet4_6,
		MaxTokens: 1500,
		System:    []anthropic.TextBlockParam{{Text: role}},
		Messages:  []anthropic.MessageParam{anthropic.NewUserMessage(anthropic.NewTextBlock(note))},
		Tools:     d.declare(),
	}
	for range d.Rounds {
		msg, err := d.Claude.Messages.New(ctx, params)
		if err != nil {
			return "", fmt.Errorf("asking the model: %w", err)
		}
		var finding string
		var answers []anthropic.ContentBlockParamUnion
		for _, block := range msg.Content {
			finding += block.Text
			if use, ok := block.AsAny().(anthropic.ToolUseBlock); ok {
				out, err := d.perform(ctx, use.Name, use.Input)
				if err != nil {
					answers = append(answers, anthropic.NewToolResultBlock(use.ID, err.Error(), true))
					continue
				}
				answers = append(answers, anthropic.NewToolResultBlock(use.ID, out, false))
			}
		}
		if answers == nil {
			return finding, nil
		}
		params.Messages = append(params.Messages, msg.ToParam(), anthropic.NewUserMessage(answers...))
	}
	return "", ErrOutOfRounds
}

func (d Deputy) perform(ctx context.Context, name string, raw json.RawMessage) (string, error) {
	var args Args
	if err := json.Unmarshal(raw, &args); err != nil {
		return "", err
	}
	for _, step := range d.Steps {
		if step.Name != name {
			continue
		}
		if step.NeedsAck && !d.Approve(fmt.Sprintf("%s %s", name, raw)) {
			return "", errors.New("the engineer did not acknowledge this step")
		}
		return step.Do(ctx, args)
	}
	return "", fmt.Errorf("no step called %s", name)
}

func (d Deputy) declare() (tools []anthropic.ToolUnionParam) {
	for _, step := range d.Steps {
		fields := map[string]any{}
		var required []string
		for input, help := range step.Inputs {
			fields[input] = map[string]string{"type": "string", "description": help}
			required = append(required, input)
		}
		tools = append(tools, anthropic.ToolUnionParam{OfTool: &anthropic.ToolParam{
			Name:        step.Name,
			Description: anthropic.String(step.Description),
			InputSchema: anthropic.ToolInputSchemaParam{Properties: fields, Required: required},
		}})
	}
	return tools
}
