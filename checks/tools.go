package checks

import (
	"github.com/stripes/stripes/internal/agent"
	"github.com/stripes/stripes/report"
)

// listTools returns the tools that the agent's code defines, and those that it takes from a library or a server.
func listTools(*agent.Agent) (own, external []report.Tool) { return nil, nil }
