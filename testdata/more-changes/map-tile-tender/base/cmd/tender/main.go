package main

import (
	"context"
	"fmt"
	"os"

	"example.org/tender/agent"
	"example.org/tender/gis"
)

func main() {
	if len(os.Args) != 2 {
		os.Exit(2)
	}
	a := agent.New([]agent.Tool{gis.Inspect{}, gis.CloseTrail{}}, agent.WithRounds(15))
	summary, err := a.Ask(context.Background(), os.Args[1])
	if err != nil {
		fmt.Fprintln(os.Stderr, "tender:", err)
		os.Exit(1)
	}
	fmt.Println(summary)
}
