package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"os"

	"github.com/anthropics/anthropic-sdk-go"
)

func main() {
	steps := flag.Int("steps", 15, "most model calls per alert")
	flag.Parse()

	platform := &Platform{URL: os.Getenv("PLATFORM_URL"), Token: os.Getenv("PLATFORM_TOKEN")}
	session := &Session{
		Client:   anthropic.NewClient(),
		Ops:      catalogue(platform),
		Approver: Terminal{In: bufio.NewReader(os.Stdin)},
		MaxSteps: *steps,
	}
	verdict, err := session.Diagnose(context.Background(), flag.Arg(0))
	if err != nil {
		fmt.Fprintln(os.Stderr, "adviser:", err)
		os.Exit(1)
	}
	fmt.Println(verdict)
}
