module example.com/silo-monitor

go 1.24

require (
	github.com/cloudwego/eino v0.7.4
	github.com/cloudwego/eino-ext/components/model/openai v0.1.5
)
