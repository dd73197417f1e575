package agent

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/openai/openai-go/v3"
)

type Tool interface {
	Name() string
	Description() string
	Mutates() bool
	Call(ctx context.Context, input string) (string, error)
}

func (a *Agent) definitions() (defs []openai.ChatCompletionToolUnionParam) {
	for _, t := range a.tools {
		defs = append(defs, openai.ChatCompletionFunctionTool(openai.FunctionDefinitionParam{
			Name:        t.Name(),
			Description: openai.String(t.Description()),
			Parameters: openai.FunctionParameters{
				"type":       "object",
				"properties": map[string]any{"input": map[string]string{"type": "string"}},
			},
		}))
	}
	return defs
}

func (a *Agent) invoke(ctx context.Context, name, raw string) (string, error) {
	var args struct{ Input string }
	if err := json.Unmarshal([]byte(raw), &args); err != nil {
		return "", err
	}
	for _, t := range a.tools {
		if t.Name() != name {
			continue
		}
		if t.Mutates() && !officerAgrees(name, args.Input) {
			return "", errors.New("the officer said no")
		}
		return t.Call(ctx, args.Input)
	}
	return "", fmt.Errorf("no tool called %s", name)
}

func officerAgrees(name, input string) bool {
	fmt.Printf("%s: %s\nOK? (yes/no) ", name, input)
	var word string
	fmt.Scanln(&word)
	return word == "yes"
}
