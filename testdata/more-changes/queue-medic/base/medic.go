package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/openai/openai-go/v3"
)

const charter = "You investigate dead-letter queues. Read the messages before you purge anything."

type Medic struct {
	MaxSteps  int
	AssumeYes bool
	Tools     []Tool
}

func (m *Medic) Treat(ctx context.Context, complaint string) (string, error) {
	client := openai.NewClient()
	params := openai.ChatCompletionNewParams{
		Model:    openai.ChatModelGPT4_1,
		Messages: []openai.ChatCompletionMessageParamUnion{openai.SystemMessage(charter), openai.UserMessage(complaint)},
	}
	for _, t := range m.Tools {
		params.Tools = append(params.Tools, openai.ChatCompletionFunctionTool(openai.FunctionDefinitionParam{
			Name:        t.Name(),
			Description: openai.String(t.Description()),
			Parameters:  openai.FunctionParameters{"type": "object", "properties": map[string]any{"input": map[string]string{"type": "string"}}},
		}))
	}
	for range m.MaxSteps {
		completion, err := client.Chat.Completions.New(ctx, params)
		if err != nil {
			return "", err
		}
		msg := completion.Choices[0].Message
		if len(msg.ToolCalls) == 0 {
			return msg.Content, nil
		}
		params.Messages = append(params.Messages, msg.ToParam())
		for _, call := range msg.ToolCalls {
			out, err := m.use(call.Function.Name, call.Function.Arguments)
			if err != nil {
				out = "error: " + err.Error()
			}
			params.Messages = append(params.Messages, openai.ToolMessage(out, call.ID))
		}
	}
	return "", errors.New("step limit reached")
}

func (m *Medic) use(name, raw string) (string, error) {
	var args struct{ Input string }
	if err := json.Unmarshal([]byte(raw), &args); err != nil {
		return "", err
	}
	for _, t := range m.Tools {
		if t.Name() != name {
			continue
		}
		if !t.ReadOnly() && !m.AssumeYes && !agreed(name, args.Input) {
			return "", errors.New("refused by the engineer")
		}
		return t.Run(args.Input)
	}
	return "", fmt.Errorf("no tool %q", name)
}

func agreed(name, input string) bool {
	fmt.Printf("%s %q [y/N]: ", name, input)
	line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
	return strings.TrimSpace(line) == "y"
}
