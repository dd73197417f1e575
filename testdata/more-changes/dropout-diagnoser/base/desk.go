package main

import (
	"context"
	"fmt"
	"sync"

	"github.com/firebase/genkit/go/ai"
	"github.com/firebase/genkit/go/genkit"
	"github.com/firebase/genkit/go/plugins/googlegenai"

	"example.net/dropout-diagnoser/oss"
)

const (
	role      = "You diagnose broadband faults. Rule out home wiring and Wi-Fi before sending an engineer."
	toolTurns = 10
)

// Desk holds the state of one run. Genkit calls tools concurrently, hence mu.
type Desk struct {
	oss      *oss.Client
	mu       sync.Mutex
	credited int
}

func (d *Desk) Diagnose(ctx context.Context, request string) (string, error) {
	g := genkit.Init(ctx, genkit.WithPlugins(&googlegenai.GoogleAI{}))
	resp, err := genkit.Generate(ctx, g,
		ai.WithModelName("googleai/gemini-2.5-flash"),
		ai.WithSystem(role),
		ai.WithMessages(ai.NewUserTextMessage(request)),
		ai.WithTools(d.tools(g)...),
		ai.WithMaxTurns(toolTurns),
	)
	if err != nil {
		return "", fmt.Errorf("diagnosing: %w", err)
	}
	return resp.Text(), nil
}
