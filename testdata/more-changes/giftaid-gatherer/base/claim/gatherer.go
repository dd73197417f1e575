package claim

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"

	"github.com/openai/openai-go/v3"

	"example.org/giftaid-gatherer/crm"
)

const guidance = "You prepare Gift Aid claims. Leave out company gifts, raffle tickets and donors with no declaration."

type Gatherer struct {
	LLM     openai.Client
	CRM     crm.Client
	Approve func(action, details string) bool
	Rounds  int
}

func (g Gatherer) Gather(ctx context.Context, request string) (string, error) {
	chat := openai.ChatCompletionNewParams{
		Model: openai.ChatModelGPT4_1,
		Tools: catalogue(),
		Messages: []openai.ChatCompletionMessageParamUnion{
			openai.SystemMessage(guidance),
			openai.UserMessage(request),
		},
	}
	for range g.Rounds {
		completion, err := g.LLM.Chat.Completions.New(ctx, chat)
		if err != nil {
			return "", fmt.Errorf("asking the model: %w", err)
		}
		msg := completion.Choices[0].Message
		if len(msg.ToolCalls) == 0 {
			return msg.Content, nil
		}
		chat.Messages = append(chat.Messages, msg.ToParam())
		for _, call := range msg.ToolCalls {
			text, err := g.carryOut(ctx, call.Function.Name, call.Function.Arguments)
			if err != nil {
				text = "failed: " + err.Error()
			}
			chat.Messages = append(chat.Messages, openai.ToolMessage(text, call.ID))
		}
	}
	return "", fmt.Errorf("claim not finished in %d rounds", g.Rounds)
}

func (g Gatherer) carryOut(ctx context.Context, name, arguments string) (string, error) {
	a, known := actions[name]
	if !known {
		return "", errors.New("no such action: " + name)
	}
	var given map[string]string
	if err := json.Unmarshal([]byte(arguments), &given); err != nil {
		return "", err
	}
	if a.writes && !g.Approve(name, arguments) {
		return "", errors.New("the treasurer said no")
	}
	in := url.Values{}
	for _, f := range a.fields {
		in.Set(f, given[f])
	}
	return a.do(ctx, g.CRM, in)
}
