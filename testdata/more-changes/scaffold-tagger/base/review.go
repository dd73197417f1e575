package main

import (
	"context"
	"fmt"

	"google.golang.org/genai"
)

const standingOrders = `You review scaffold inspections. Missing ties, boards or guard rails make a scaffold unsafe.
Close an unsafe scaffold first and order the repair second.`

type reviewer struct {
	models *genai.Models
	yard   yard
}

// review talks to the model until it has a verdict or ctx expires.
func (r *reviewer) review(ctx context.Context, task string) (string, error) {
	cfg := &genai.GenerateContentConfig{
		SystemInstruction: genai.NewContentFromText(standingOrders, genai.RoleUser),
		Tools:             []*genai.Tool{{FunctionDeclarations: declarations}},
	}
	contents := genai.Text(task)
	for ctx.Err() == nil {
		resp, err := r.models.GenerateContent(ctx, "gemini-2.5-flash", contents, cfg)
		if err != nil {
			return "", fmt.Errorf("gemini: %w", err)
		}
		calls := resp.FunctionCalls()
		if len(calls) == 0 {
			return resp.Text(), nil
		}
		var parts []*genai.Part
		for _, call := range calls {
			out, err := r.perform(ctx, call)
			answer := map[string]any{"output": out}
			if err != nil {
				answer = map[string]any{"error": err.Error()}
			}
			parts = append(parts, genai.NewPartFromFunctionResponse(call.Name, answer))
		}
		contents = append(contents, resp.Candidates[0].Content, genai.NewContentFromParts(parts, genai.RoleUser))
	}
	return "", ctx.Err()
}
