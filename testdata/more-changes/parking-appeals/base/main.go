package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"example.com/parking-appeals/bot"
	openai "github.com/sashabaranov/go-openai"
)

func main() {
	b := bot.Bot{Client: openai.NewClient(os.Getenv("OPENAI_API_KEY")), Steps: 8}
	verdict, err := b.Review(context.Background(), os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(verdict)
}
