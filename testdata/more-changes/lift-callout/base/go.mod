module example.com/liftcallout

go 1.23

require (
	github.com/cloudwego/eino v0.7.11
	github.com/cloudwego/eino-ext/components/model/openai v0.1.6
)
