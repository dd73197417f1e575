package main

import (
	"context"
	"flag"
	"fmt"
	"os"

	"example.com/reefer-minder/fleet"
	"example.com/reefer-minder/watch"
	"github.com/openai/openai-go/v3"
)

func main() {
	box := flag.String("box", "", "container number")
	rounds := flag.Int("rounds", 10, "most model calls in one run")
	flag.Parse()

	api := &fleet.Client{BaseURL: os.Getenv("FLEET_URL"), Token: os.Getenv("FLEET_TOKEN")}
	session := watch.Session{LLM: openai.NewClient(), Tools: watch.Toolbox(api), MaxRounds: *rounds}
	note, err := session.Run(context.Background(), "Follow up the alarm on "+*box)
	if err != nil {
		fmt.Fprintln(os.Stderr, "minder:", err)
		os.Exit(1)
	}
	fmt.Println(note)
}
