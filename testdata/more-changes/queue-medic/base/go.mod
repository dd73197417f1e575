module example.org/queuemedic

go 1.25

require github.com/openai/openai-go/v3 v3.111.0
