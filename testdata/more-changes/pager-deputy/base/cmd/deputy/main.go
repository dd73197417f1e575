package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"os"
	"strings"

	"example.com/pager-deputy/ops"
	"example.com/pager-deputy/triage"
	"github.com/anthropics/anthropic-sdk-go"
)

var stdin = bufio.NewScanner(os.Stdin)

func askEngineer(action string) bool {
	fmt.Fprintf(os.Stderr, "%s\nType ack to go ahead: ", action)
	return stdin.Scan() && strings.TrimSpace(stdin.Text()) == "ack"
}

func main() {
	rounds := flag.Int("rounds", 20, "most model calls in one run")
	flag.Parse()

	api := ops.Client{BaseURL: os.Getenv("OPS_URL"), Token: os.Getenv("OPS_TOKEN")}
	deputy := triage.Deputy{
		Claude:  anthropic.NewClient(),
		Steps:   triage.Runbook(api),
		Rounds:  *rounds,
		Approve: askEngineer,
	}
	finding, err := deputy.Investigate(context.Background(), strings.Join(flag.Args(), " "))
	if err != nil {
		fmt.Fprintln(os.Stderr, "deputy:", err)
		os.Exit(1)
	}
	fmt.Println(finding)
}
