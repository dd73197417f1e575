module example.net/queue-keeper

go 1.25

require (
	github.com/lib/pq v1.10.9
	github.com/mark3labs/mcp-go v1.10.0
	gopkg.in/yaml.v3 v3.0.1
)
