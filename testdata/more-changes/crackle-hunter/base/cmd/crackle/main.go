package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"strings"

	"example.com/crackle-hunter/hunt"
	"example.com/crackle-hunter/oss"
)

func main() {
	rounds := flag.Int("rounds", 14, "model calls allowed for one fault")
	flag.Parse()

	network := &oss.Client{Base: os.Getenv("OSS_URL"), Token: os.Getenv("OSS_TOKEN")}
	desk := &hunt.Desk{OSS: network, Ask: hunt.AskOnTerminal}

	diagnosis, err := desk.Diagnose(context.Background(), strings.Join(flag.Args(), " "), *rounds)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(diagnosis)
}
