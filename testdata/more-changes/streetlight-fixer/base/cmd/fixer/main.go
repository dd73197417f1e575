package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"strings"

	"example.com/streetlight-fixer/triage"
)

func main() {
	rounds := flag.Int("rounds", 10, "most model calls in one run")
	yes := flag.Bool("yes", false, "raise jobs without asking")
	flag.Parse()

	desk := triage.Desk{Rounds: *rounds, AssumeYes: *yes}
	finding, err := desk.Handle(context.Background(), strings.Join(flag.Args(), " "))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(finding)
}
