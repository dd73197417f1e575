package bot

import (
	"context"
	"errors"

	openai "github.com/sashabaranov/go-openai"
)

const policy = "You review parking appeals. Grant a credit only when the machine was at fault."

type Bot struct {
	Client *openai.Client
	Steps  int
}

func (b Bot) Review(ctx context.Context, request string) (string, error) {
	chat := []openai.ChatCompletionMessage{
		{Role: openai.ChatMessageRoleSystem, Content: policy},
		{Role: openai.ChatMessageRoleUser, Content: request},
	}
	for range b.Steps {
		resp, err := b.Client.CreateChatCompletion(ctx, openai.ChatCompletionRequest{Model: openai.GPT4o, Messages: chat, Tools: specs})
		if err != nil {
			return "", err
		}
		msg := resp.Choices[0].Message
		if len(msg.ToolCalls) == 0 {
			return msg.Content, nil
		}
		chat = append(chat, msg)
		for _, call := range msg.ToolCalls {
			out, err := invoke(call.Function)
			if err != nil {
				out = "error: " + err.Error()
			}
			chat = append(chat, openai.ChatCompletionMessage{Role: openai.ChatMessageRoleTool, ToolCallID: call.ID, Content: out})
		}
	}
	return "", errors.New("out of steps")
}
