package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"time"
)

func main() {
	budget := flag.Duration("budget", 5*time.Minute, "time allowed for the whole run")
	flag.Parse()
	ctx, cancel := context.WithTimeout(context.Background(), *budget)
	defer cancel()
	answer, err := investigate(ctx, flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer)
}
