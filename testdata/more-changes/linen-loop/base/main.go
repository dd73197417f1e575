package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"strings"

	"github.com/firebase/genkit/go/ai"
	"github.com/firebase/genkit/go/genkit"
	"github.com/firebase/genkit/go/plugins/googlegenai"
)

const (
	turnLimit = 8
	duties    = "You manage hotel linen. Keep three sets per occupied bed and order only the shortfall."
)

func run(ctx context.Context, request string) (string, error) {
	g := genkit.Init(ctx, genkit.WithPlugins(&googlegenai.GoogleAI{}))
	hotel := newHotel()
	resp, err := genkit.Generate(ctx, g,
		ai.WithModelName("googleai/gemini-2.5-flash"),
		ai.WithSystem(duties),
		ai.WithMessages(ai.NewUserTextMessage(request)),
		ai.WithTools(defineTools(g, hotel, &allowance{left: 400})...),
		ai.WithMaxTurns(turnLimit),
	)
	if err != nil {
		return "", fmt.Errorf("generate: %w", err)
	}
	return resp.Text(), nil
}

func main() {
	answer, err := run(context.Background(), strings.Join(os.Args[1:], " "))
	if err != nil {
		slog.Error("run failed", "err", err)
		os.Exit(1)
	}
	fmt.Println(answer)
}
