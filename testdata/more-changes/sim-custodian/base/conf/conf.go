package conf

import "os"

type Config struct {
	OpenAIKey     string
	CarrierURL    string
	CarrierToken  string
	MaxIterations int
	TopUpBudgetMB int
}

func Load() Config {
	return Config{
		OpenAIKey:     os.Getenv("OPENAI_API_KEY"),
		CarrierURL:    os.Getenv("CARRIER_URL"),
		CarrierToken:  os.Getenv("CARRIER_TOKEN"),
		MaxIterations: 12,
		TopUpBudgetMB: 2000,
	}
}
