// Command scaffold-tagger reviews scaffold inspections for a site.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"time"

	"google.golang.org/genai"
)

var (
	site     = flag.Int("site", 0, "site number")
	deadline = flag.Duration("deadline", 10*time.Minute, "give up on the review after this long")
)

func main() {
	flag.Parse()
	ctx, cancel := context.WithTimeout(context.Background(), *deadline)
	defer cancel()

	client, err := genai.NewClient(ctx, nil)
	if err != nil {
		log.Fatal(err)
	}
	r := &reviewer{
		models: client.Models,
		yard:   yard{base: os.Getenv("YARD_URL"), password: os.Getenv("YARD_PASSWORD"), site: *site},
	}
	verdict, err := r.review(ctx, flag.Arg(0))
	if err != nil {
		log.Fatalf("review not finished: %v", err)
	}
	fmt.Println(verdict)
}
