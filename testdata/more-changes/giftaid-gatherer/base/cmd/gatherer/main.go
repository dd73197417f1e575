package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/openai/openai-go/v3"

	"example.org/giftaid-gatherer/claim"
	"example.org/giftaid-gatherer/crm"
)

func main() {
	g := claim.Gatherer{
		LLM:     openai.NewClient(),
		CRM:     crm.Client{URL: os.Getenv("CRM_URL"), Token: os.Getenv("CRM_TOKEN")},
		Approve: claim.AskTreasurer,
		Rounds:  20,
	}
	summary, err := g.Gather(context.Background(), strings.Join(os.Args[1:], " "))
	if err != nil {
		fmt.Fprintln(os.Stderr, "gatherer:", err)
		os.Exit(1)
	}
	fmt.Println(summary)
}
