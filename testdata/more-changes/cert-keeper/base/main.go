package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"strings"

	"example.com/cert-keeper/keeper"
)

func main() {
	var opts keeper.Options
	flag.IntVar(&opts.MaxStep, "max-step", 30, "most graph steps in one run")
	flag.BoolVar(&opts.AssumeYes, "yes", false, "do not ask before revoking")
	flag.Parse()

	report, err := keeper.Ask(context.Background(), opts, strings.Join(flag.Args(), " "))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report)
}
