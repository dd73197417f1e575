package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"example.net/dropout-diagnoser/oss"
)

func main() {
	desk := &Desk{oss: oss.FromEnv()}
	diagnosis, err := desk.Diagnose(context.Background(), strings.Join(os.Args[1:], " "))
	if err != nil {
		fmt.Fprintln(os.Stderr, "diagnoser:", err)
		os.Exit(1)
	}
	fmt.Println(diagnosis)
}
