package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/anthropics/anthropic-sdk-go"
)

var (
	rounds   = flag.Int("rounds", 14, "most model calls in one session")
	deadline = flag.Duration("deadline", 10*time.Minute, "longest a session may take")
)

func main() {
	flag.Parse()
	if err := run(strings.Join(flag.Args(), " ")); err != nil {
		fmt.Fprintln(os.Stderr, "mast-tilter:", err)
		os.Exit(1)
	}
}

func run(complaint string) error {
	ctx, cancel := context.WithTimeout(context.Background(), *deadline)
	defer cancel()

	net := &oss{root: os.Getenv("OSS_URL"), token: os.Getenv("OSS_TOKEN")}
	s := &session{
		claude: anthropic.NewClient(),
		rounds: *rounds,
		actions: []action{
			counters{net},
			reports{net},
			signedOff{retilt{net}, os.Stdin},
		},
	}
	diagnosis, err := s.work(ctx, complaint)
	if err != nil {
		return err
	}
	fmt.Println(diagnosis)
	return nil
}
