package agent

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/openai/openai-go/v3"

	"example.org/build-medic/internal/config"
	"example.org/build-medic/internal/tools"
)

const instructions = "You repair failing builds with the smallest possible patch."

var ErrStepLimit = errors.New("step limit reached")

type Agent struct {
	client openai.Client
	cfg    config.Config
	byName map[string]tools.Tool
	specs  []openai.ChatCompletionToolUnionParam
}

func New(cfg config.Config, ts ...tools.Tool) *Agent {
	a := &Agent{client: openai.NewClient(), cfg: cfg, byName: map[string]tools.Tool{}}
	for _, t := range ts {
		a.byName[t.Name()] = t
		a.specs = append(a.specs, openai.ChatCompletionFunctionTool(openai.FunctionDefinitionParam{
			Name:        t.Name(),
			Description: openai.String(t.Description()),
			Parameters:  t.Schema(),
		}))
	}
	return a
}

func (a *Agent) Run(ctx context.Context, task string) (string, error) {
	params := openai.ChatCompletionNewParams{
		Model:    a.cfg.Model,
		Tools:    a.specs,
		Messages: []openai.ChatCompletionMessageParamUnion{openai.SystemMessage(instructions), openai.UserMessage(task)},
	}
	for step := 1; ; step++ {
		if step > a.cfg.MaxSteps {
			return "", ErrStepLimit
		}
		resp, err := a.client.Chat.Completions.New(ctx, params)
		if err != nil {
			return "", fmt.Errorf("completion: %w", err)
		}
		msg := resp.Choices[0].Message
		if len(msg.ToolCalls) == 0 {
			return msg.Content, nil
		}
		params.Messages = append(params.Messages, msg.ToParam())
		for _, call := range msg.ToolCalls {
			out, err := a.call(ctx, call.Function.Name, call.Function.Arguments)
			if err != nil {
				out = fmt.Sprintf("error: %v\n%s", err, out)
			}
			params.Messages = append(params.Messages, openai.ToolMessage(out, call.ID))
		}
	}
}

func (a *Agent) call(ctx context.Context, name, raw string) (string, error) {
	t, ok := a.byName[name]
	if !ok {
		return "", fmt.Errorf("no tool %q", name)
	}
	var args tools.Args
	if err := json.Unmarshal([]byte(raw), &args); err != nil {
		return "", err
	}
	if t.Risky() && !approve(name, raw) {
		return "", errors.New("denied by the developer")
	}
	return t.Execute(ctx, args)
}

func approve(name, raw string) bool {
	fmt.Printf("%s %s\nallow? ", name, raw)
	var reply string
	fmt.Scanln(&reply)
	return reply == "y" || reply == "yes"
}
