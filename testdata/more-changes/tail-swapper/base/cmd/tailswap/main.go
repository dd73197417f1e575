package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"os"
	"strings"

	"example.com/tail-swapper/ops"
	"example.com/tail-swapper/recovery"
)

func main() {
	rounds := flag.Int("rounds", 20, "model calls allowed for one disruption")
	flag.Parse()

	session := recovery.Session{
		Ops:       ops.Client{BaseURL: os.Getenv("OPS_URL"), Password: os.Getenv("OPS_PASSWORD")},
		Desk:      recovery.Terminal{In: bufio.NewScanner(os.Stdin)},
		MaxRounds: *rounds,
	}
	plan, err := session.Recover(context.Background(), strings.Join(flag.Args(), " "))
	if err != nil {
		fmt.Fprintln(os.Stderr, "tailswap:", err)
		os.Exit(1)
	}
	fmt.Println(plan)
}
