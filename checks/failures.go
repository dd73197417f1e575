package checks

import (
	"fmt"
	"slices"

	"github.com/stripes/stripes/internal/agent/flow"
	"github.com/stripes/stripes/internal/agent/framework"
	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

var failuresSurfaced = Check{
	ID: scoring.FailuresSurfaced,
	Anchors: [4]string{
		"On the main path failures are swallowed or reported as success.",
		"Some tool or model failures are swallowed, or only logged.",
		"Tool and model failures reach the model or the caller as errors.",
		"Also the run's result tells success, failure and limit apart.",
	},
	Remedy: "End a run that hits its limit with an error or a status of its own.",
	Rate:   rateFailures,
}

func rateFailures(s *Subject) Result {
	a := s.Agent
	offered := a.Offered()
	acts := len(offered) > 0 || slices.ContainsFunc(a.Runs, func(r flow.Run) bool { return r.Tools })
	var violations []report.Violation
	var surfacing []report.Location
	hiding := map[string]bool{}
	rating, central := 1, false
	for _, h := range a.Handlers {
		inside := len(h.Tools) > 0
		h.Tools = slices.DeleteFunc(slices.Clone(h.Tools), func(name string) bool {
			return !slices.ContainsFunc(offered, func(t flow.Tool) bool { return t.Name == name })
		})
		switch {
		case acts && !h.Central, inside && len(h.Tools) == 0:
		case h.Handling == flow.Surfaced:
			surfacing = append(surfacing, h.Location)
		default:
			violations, central = append(violations, s.swallowed(h)), central || !inside
			if inside {
				hiding[h.Tools[0]] = true // A helper that many tools share is one fallback.
			}
			if !inside && h.Handling == flow.Masked {
				rating = 0
			}
		}
	}
	if central || len(violations) > 0 && !stray(len(hiding), len(offered)) {
		return breached(rating, violations)
	}
	if len(violations) > 0 {
		return rated(2, report.E2, "Failures reach the model or the caller, but for fallbacks in %d of %d tools.", len(hiding), len(offered)).
			at(violations[0].Location).at(surfacing...).fix("%s", violations[0].Remedy)
	}
	loops := a.Loops()
	silent := slices.ContainsFunc(loops, func(r flow.Run) bool {
		return !slices.ContainsFunc(r.Limits, func(l flow.Limit) bool { return l.Holds() && l.Reported })
	})
	if len(loops) > 0 && !silent && !a.Server {
		return rated(3, report.E2, "Tool and model failures reach the model or the caller, and hitting the limit has an outcome of its own.").at(surfacing...).at(loops[0].Location)
	}
	return rated(2, report.E2, "No handler hides a tool's or the model's failure.").at(surfacing...)
}

// stray reports whether the tools that hide a failure are exceptions in a large set: under one in five, of ten or more.
func stray(hiding, tools int) bool { return tools >= 10 && 5*hiding < tools }

func (s *Subject) swallowed(h flow.Handler) report.Violation {
	what, subject := "a tool's failure", h.Function
	remedy := sentence(s.Agent.Advice(func(a framework.Advice) string { return a.Errors }, "return the error's text to the model, or raise it"))
	if len(h.Tools) > 0 {
		what, subject = fmt.Sprintf("a failure of `%s`", h.Tools[0]), h.Tools[0]
	} else if h.Model {
		what, remedy = "a failed model call", "Raise the error again, or return a result that says the run failed."
	}
	how := "The handler in %s replaces %s with an ordinary result."
	switch {
	case h.Loss == flow.StatusIgnored:
		how, remedy = "The code in %s never reads the status that would show %s.", "Test the status, and raise or return an error when it is bad."
	case h.Loss == flow.NotAwaited:
		how, remedy = "The code in %s does not wait for its action, and so never learns of %s.", "Wait for the action, and return its error."
	case h.Handling == flow.Logged:
		how = "The handler in %s only logs %s, and carries on as if all went well."
	}
	v := breach("swallowed-failure", subject, h.Origin, fmt.Sprintf(how, holder(h.Origin), what), remedy)
	if len(h.Tools) == 0 || s.Agent.Large {
		return resting(v, h.Origin)
	}
	return v
}
