package triage

import (
	"context"
	"fmt"
	"os"

	"github.com/sashabaranov/go-openai"
)

const remit = "You triage street lighting faults. Rule out a supply failure before raising a job."

type Desk struct {
	Rounds    int
	AssumeYes bool
}

func (d Desk) Handle(ctx context.Context, task string) (string, error) {
	client := openai.NewClient(os.Getenv("OPENAI_API_KEY"))
	chat := []openai.ChatCompletionMessage{
		{Role: openai.ChatMessageRoleSystem, Content: remit},
		{Role: openai.ChatMessageRoleUser, Content: task},
	}
	for range d.Rounds {
		res, err := client.CreateChatCompletion(ctx, openai.ChatCompletionRequest{Model: "gpt-4.1", Messages: chat, Tools: tools})
		if err != nil {
			return "", err
		}
		reply := res.Choices[0].Message
		if len(reply.ToolCalls) == 0 {
			return reply.Content, nil
		}
		chat = append(chat, reply)
		for _, use := range reply.ToolCalls {
			out, err := d.call(ctx, use.Function)
			if err != nil {
				out = "error: " + err.Error()
			}
			chat = append(chat, openai.ChatCompletionMessage{Role: openai.ChatMessageRoleTool, ToolCallID: use.ID, Content: out})
		}
	}
	return "", fmt.Errorf("no finding after %d rounds", d.Rounds)
}
