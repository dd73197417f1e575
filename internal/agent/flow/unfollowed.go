package flow

import (
	"slices"

	"github.com/stripes/stripes/internal/agent/framework"
	"github.com/stripes/stripes/internal/agent/words"
	"github.com/stripes/stripes/internal/facts/code"
	"github.com/stripes/stripes/report"
)

// unfollowedRuns are for an agent in which no loop was seen to drive the model.
func (m *machine) unfollowedRuns(tools []Tool) []Run {
	if run := m.unfollowedRun(tools); run != nil {
		return []Run{*run}
	}
	return best(m.found.spare, mergeRuns)
}

// unfollowedRun stands in for the loop of an agent that has too much code to follow from its model to its tools and back.
// Whatever shape that loop has, only a limit that the code names can stop it. It returns nil if there is no sign of such a loop.
func (m *machine) unfollowedRun(tools []Tool) *Run {
	offered := slices.IndexFunc(m.found.calls, func(c ModelCall) bool { return c.Tools && !c.Dormant })
	acts := slices.ContainsFunc(tools, func(t Tool) bool { return t.Offered && len(t.Actions) > 0 })
	if !m.found.large || !acts || len(tools) < minBranches || len(m.found.servers) > 0 && offered < 0 || m.found.strangeLoop {
		return nil
	}
	run := &Run{Origin: tools[0].Origin, Tools: true, Presumed: true}
	if offered >= 0 {
		run.Origin = m.found.calls[offered].Origin
	}
	run.Limits = m.namedLimits()
	return run
}

// namedLimits are the limits on steps that the program's code uses, with their defaults: a finite one, if there is any.
func (m *machine) namedLimits() []Limit {
	var off []Limit
	for _, f := range m.index.own {
		var found *Limit
		code.WalkAll(f.code.Body, func(n code.Node) bool {
			name := lastName(n)
			if call, ok := n.(*code.Call); ok {
				if i := slices.IndexFunc(call.Args, func(a code.Arg) bool { return limitsRun(a.Name) }); i >= 0 {
					name = call.Args[i].Name
				}
			}
			if found == nil && limitsRun(name) {
				m.apart(Orphan, cheapSteps, f, func() { found = m.limitOf(m.usual(name), name, framework.Steps) })
				if found.At.Line == 0 {
					found.At = report.Location{Path: f.path, Line: n.Line()}
				}
				if !found.Holds() {
					off, found = append(off, *found), nil
				}
			}
			return found == nil
		})
		if found != nil {
			return []Limit{*found}
		}
	}
	return off[:min(1, len(off))]
}

func limitsRun(name string) bool {
	return isLimit(name) && !words.Nesting.Any(name) && !words.Size.Any(name) && !words.Requests.Any(name)
}
