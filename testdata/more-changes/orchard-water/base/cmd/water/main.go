package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"example.net/orchard/field"
	"github.com/tmc/langchaingo/agents"
	"github.com/tmc/langchaingo/chains"
	"github.com/tmc/langchaingo/llms/openai"
	"github.com/tmc/langchaingo/tools"
)

const (
	persona    = "You schedule orchard irrigation. Read the probes before you open a valve."
	iterations = 8
)

func main() {
	question := strings.Join(os.Args[1:], " ")
	llm, err := openai.New(openai.WithModel("gpt-4.1"))
	if err != nil {
		log.Fatal(err)
	}
	kit := []tools.Tool{field.Moisture{}, field.Supervised{Tool: field.Valve{}}}
	grower := agents.NewOpenAIFunctionsAgent(llm, kit, agents.NewOpenAIOption().WithSystemMessage(persona))
	executor := agents.NewExecutor(grower, agents.WithMaxIterations(iterations))
	advice, err := chains.Run(context.Background(), executor, question)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(advice)
}
