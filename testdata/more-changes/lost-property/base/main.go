package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/firebase/genkit/go/ai"
	"github.com/firebase/genkit/go/genkit"
	"github.com/firebase/genkit/go/plugins/googlegenai"
)

const duties = "You match claims with found items. Ship an item only when the details agree."

func main() {
	ctx := context.Background()
	cfg := defaults()
	g := genkit.Init(ctx, genkit.WithPlugins(&googlegenai.GoogleAI{}), genkit.WithDefaultModel(cfg.Model))
	tools := defineTools(g, cfg)

	flow := genkit.DefineFlow(g, "matchClaim", func(ctx context.Context, request string) (string, error) {
		resp, err := genkit.Generate(ctx, g,
			ai.WithSystem(duties),
			ai.WithMessages(ai.NewUserTextMessage(request)),
			ai.WithTools(tools...),
			ai.WithMaxTurns(cfg.Turns),
		)
		if err != nil {
			return "", fmt.Errorf("matching: %w", err)
		}
		return resp.Text(), nil
	})

	match, err := flow.Run(ctx, strings.Join(os.Args[1:], " "))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(match)
}
