// Package umpire holds the model loop and its tools.
package umpire

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/openai/openai-go/v3"
)

const charter = "You rule on disputed lorry weights. Trust calibrated readings over recollection."

// ErrRounds means the model had not ruled when its rounds ran out.
var ErrRounds = errors.New("round limit reached")

type Umpire struct {
	Client  openai.Client
	Tools   []Tool
	Approve Approver
	Rounds  int
}

func (u *Umpire) Rule(ctx context.Context, instruction string) (string, error) {
	params := openai.ChatCompletionNewParams{
		Model: openai.ChatModelGPT4_1,
		Messages: []openai.ChatCompletionMessageParamUnion{
			openai.SystemMessage(charter),
			openai.UserMessage(instruction),
		},
	}
	for _, t := range u.Tools {
		params.Tools = append(params.Tools, t.definition())
	}
	for range u.Rounds {
		completion, err := u.Client.Chat.Completions.New(ctx, params)
		if err != nil {
			return "", fmt.Errorf("asking the model: %w", err)
		}
		msg := completion.Choices[0].Message
		if len(msg.ToolCalls) == 0 {
			return msg.Content, nil
		}
		params.Messages = append(params.Messages, msg.ToParam())
		for _, call := range msg.ToolCalls {
			out, err := u.invoke(ctx, call.Function.Name, call.Function.Arguments)
			if err != nil {
				out = "error: " + err.Error()
			}
			params.Messages = append(params.Messages, openai.ToolMessage(out, call.ID))
		}
	}
	return "", ErrRounds
}

func (u *Umpire) invoke(ctx context.Context, name, raw string) (string, error) {
	var args Args
	if err := json.Unmarshal([]byte(raw), &args); err != nil {
		return "", err
	}
	for _, t := range u.Tools {
		if t.Name != name {
			continue
		}
		if t.Mutates && !u.Approve(name, raw) {
			return "", errors.New("the clerk declined")
		}
		return t.Run(ctx, args)
	}
	return "", fmt.Errorf("no tool called %q", name)
}
