package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"example.org/build-medic/internal/agent"
	"example.org/build-medic/internal/config"
	"example.org/build-medic/internal/tools"
)

func main() {
	cfg := config.Default()
	a := agent.New(cfg,
		tools.ReadFile{Root: cfg.Root},
		tools.WriteFile{Root: cfg.Root},
		tools.Shell{Root: cfg.Root, Image: cfg.Image},
	)
	answer, err := a.Run(context.Background(), strings.Join(os.Args[1:], " "))
	if err != nil {
		fmt.Fprintln(os.Stderr, "medic:", err)
		os.Exit(1)
	}
	fmt.Println(answer)
}
