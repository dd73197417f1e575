package umpire

import (
	"context"
	"net/url"

	"github.com/openai/openai-go/v3"
)

type Args map[string]string

type Tool struct {
	Name    string
	About   string
	Params  Args
	Mutates bool
	Run     func(context.Context, Args) (string, error)
}

func (t Tool) definition() openai.ChatCompletionToolUnionParam {
	props := map[string]any{}
	for name, about := range t.Params {
		props[name] = map[string]string{"type": "string", "description": about}
	}
	return openai.ChatCompletionFunctionTool(openai.FunctionDefinitionParam{
		Name:        t.Name,
		Description: openai.String(t.About),
		Parameters:  openai.FunctionParameters{"type": "object", "properties": props},
	})
}

func Tools(q Quarry) []Tool {
	return []Tool{
		{
			Name:   "read_dispute",
			About:  "Fetch the haulier's complaint and the ticket it concerns. Call this first.",
			Params: Args{"id": "Dispute number"},
			Run: func(ctx context.Context, a Args) (string, error) {
				return q.Do(ctx, "GET", "/disputes/"+url.PathEscape(a["id"]), nil)
			},
		},
		{
			Name:   "bridge_readings",
			About:  "List the gross, tare and calibration records behind a ticket.",
			Params: Args{"ticket": "Ticket number"},
			Run: func(ctx context.Context, a Args) (string, error) {
				return q.Do(ctx, "GET", "/readings/"+url.PathEscape(a["ticket"]), nil)
			},
		},
		{
			Name:    "correct_ticket",
			About:   "Overwrite the net weight and reissue the invoice. Use it only if the readings support it.",
			Params:  Args{"ticket": "Ticket number", "net_kg": "Correct net weight in kilograms"},
			Mutates: true,
			Run: func(ctx context.Context, a Args) (string, error) {
				return q.Do(ctx, "POST", "/corrections", a)
			},
		},
	}
}
