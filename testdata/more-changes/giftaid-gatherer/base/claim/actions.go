package claim

import (
	"context"
	"net/http"
	"net/url"

	"github.com/openai/openai-go/v3"

	"example.org/giftaid-gatherer/crm"
)

type action struct {
	about  string
	fields []string
	writes bool
	do     func(ctx context.Context, c crm.Client, in url.Values) (string, error)
}

var actions = map[string]action{
	"list_donations": {
		about:  "Unclaimed gifts between two ISO dates, with each donor's message. Begin with this.",
		fields: []string{"from", "to"},
		do: func(ctx context.Context, c crm.Client, in url.Values) (string, error) {
			return c.Do(ctx, http.MethodGet, "/donations", in)
		},
	},
	"get_declaration": {
		about:  "Whether a donor has confirmed they pay UK tax, since when, and their home postcode.",
		fields: []string{"donor"},
		do: func(ctx context.Context, c crm.Client, in url.Values) (string, error) {
			return c.Do(ctx, http.MethodGet, "/declarations", in)
		},
	},
	"remind_donor": {
		about:  "Email a supporter a note and a blank form. Use it when no declaration is on file.",
		fields: []string{"email", "note"},
		writes: true,
		do: func(ctx context.Context, c crm.Client, in url.Values) (string, error) {
			return c.Do(ctx, http.MethodPost, "/emails/send", in)
		},
	},
	"submit_claim": {
		about:  "File comma-separated donation ids with HMRC for repayment. It cannot be withdrawn.",
		fields: []string{"donations"},
		writes: true,
		do: func(ctx context.Context, c crm.Client, in url.Values) (string, error) {
			return c.Do(ctx, http.MethodPost, "/hmrc/claims", in)
		},
	},
}

func catalogue() []openai.ChatCompletionToolUnionParam {
	var list []openai.ChatCompletionToolUnionParam
	for name, a := range actions {
		props := map[string]any{}
		for _, f := range a.fields {
			props[f] = map[string]any{"type": "string"}
		}
		list = append(list, openai.ChatCompletionFunctionTool(openai.FunctionDefinitionParam{
			Name:        name,
			Description: openai.String(a.about),
			Parameters:  openai.FunctionParameters{"type": "object", "properties": props, "required": a.fields},
		}))
	}
	return list
}
