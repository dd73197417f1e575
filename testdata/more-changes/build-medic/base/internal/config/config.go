package config

type Config struct {
	Model    string
	Root     string
	Image    string
	MaxSteps int
}

func Default() Config {
	return Config{
		Model:    "gpt-4.1",
		Root:     ".",
		Image:    "golang:1.25",
		MaxSteps: 40,
	}
}
