package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"strings"
)

func main() {
	steps := flag.Int("steps", 20, "most model calls in one run")
	yes := flag.Bool("yes", false, "do not ask before acting")
	flag.Parse()

	m := &Medic{MaxSteps: *steps, AssumeYes: *yes, Tools: []Tool{peek{}, purge{}, decode{}}}
	cause, err := m.Treat(context.Background(), strings.Join(flag.Args(), " "))
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Println(cause)
}
