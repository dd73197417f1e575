module example.com/reefer-minder

go 1.24

require github.com/openai/openai-go/v3 v3.16.0
