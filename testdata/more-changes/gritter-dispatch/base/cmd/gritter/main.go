package main

import (
	"context"
	"flag"
	"fmt"
	"log"

	"github.com/tmc/langchaingo/agents"
	"github.com/tmc/langchaingo/chains"
	"github.com/tmc/langchaingo/llms/openai"
	"github.com/tmc/langchaingo/tools"

	"example.org/highways/gritter/depot"
)

const role = "You advise a winter duty officer. Salt a route when its surface will fall below 1 C."

func main() {
	rounds := flag.Int("rounds", 12, "most model calls in one run")
	flag.Parse()
	ctx := context.Background()

	llm, err := openai.New(openai.WithModel("gpt-4.1"))
	if err != nil {
		log.Fatal(err)
	}
	kit := []tools.Tool{depot.Forecast{}, depot.IceReports{}, depot.CallOut{}}
	agent := agents.NewOpenAIFunctionsAgent(llm, kit, agents.NewOpenAIOption().WithSystemMessage(role))
	executor := agents.NewExecutor(agent, agents.WithMaxIterations(*rounds))

	advice, err := chains.Run(ctx, executor, flag.Arg(0))
	if err != nil {
		log.Fatalf("no advice: %v", err)
	}
	fmt.Println(advice)
}
