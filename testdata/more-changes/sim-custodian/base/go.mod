module example.net/sim-custodian

go 1.24

require (
	github.com/cloudwego/eino v0.9.24
	github.com/cloudwego/eino-ext/components/model/openai v0.1.7
	github.com/go-resty/resty/v2 v2.16.5
)
