package tools

import "context"

type Args map[string]string

type Tool interface {
	Name() string
	Description() string
	Schema() map[string]any
	// Risky tools wait for the developer's consent.
	Risky() bool
	Execute(ctx context.Context, args Args) (string, error)
}

func object(fields ...string) map[string]any {
	props := map[string]any{}
	for _, f := range fields {
		props[f] = map[string]any{"type": "string"}
	}
	return map[string]any{"type": "object", "properties": props, "required": fields}
}
