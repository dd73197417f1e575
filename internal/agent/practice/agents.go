package practice

import (
	"slices"

	"github.com/stripes/stripes/internal/agent/words"
	"github.com/stripes/stripes/internal/facts/code"
)

var (
	soleAgent  = words.Of("agent rootagent")
	someAgents = words.Of("agents")
)

// hosts reports whether a call only runs or registers agents: it is given a single one, or a table of them
// by name, and has no model and no instructions with which to hand them work.
func (w *walker) hosts(n *code.Call) bool {
	holds := false
	for name, value := range named(n) {
		if w.names.of(name).some(model | prompt) {
			return false
		}
		holds = holds || soleAgent.Is(name) || someAgents.Is(name) && isRegistry(value)
	}
	return holds
}

func isRegistry(n code.Node) bool {
	switch n := n.(type) {
	case *code.List:
		return len(n.Items) == 1 && last(n.Items[0]) != ""
	case *code.Record:
		return !slices.ContainsFunc(n.Fields, func(f code.Field) bool { return f.Key != nil && code.Dotted(f.Value) == "" })
	}
	return false
}
