module example.org/tender

go 1.24

require github.com/openai/openai-go/v3 v3.15.0
