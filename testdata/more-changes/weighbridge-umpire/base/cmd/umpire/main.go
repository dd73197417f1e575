package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"strings"

	"example.com/weighbridge-umpire/umpire"
	"github.com/openai/openai-go/v3"
)

func main() {
	rounds := flag.Int("rounds", 10, "most model calls in one run")
	flag.Parse()

	quarry := umpire.Quarry{URL: os.Getenv("QUARRY_URL"), Token: os.Getenv("QUARRY_TOKEN")}
	u := umpire.Umpire{
		Client:  openai.NewClient(),
		Tools:   umpire.Tools(quarry),
		Approve: umpire.AskClerk(os.Stdin, os.Stderr),
		Rounds:  *rounds,
	}
	ruling, err := u.Rule(context.Background(), strings.Join(flag.Args(), " "))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ruling)
}
