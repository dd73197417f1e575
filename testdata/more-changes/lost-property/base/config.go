package main

type config struct {
	Model    string
	Turns    int
	AskClerk bool
}

func defaults() config {
	return config{
		Model:    "googleai/gemini-2.5-flash",
		Turns:    9,
		AskClerk: true,
	}
}
