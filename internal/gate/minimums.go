package gate

import (
	"fmt"

	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

// shortfalls lists the minimums that a target misses. It points at the first thing in the way
// of each, unless the objections so far already do.
func shortfalls(r *report.Result, sofar []report.Objection) []report.Objection {
	if !r.IsAgent {
		if r.Requires == (report.Minimums{}) {
			return nil
		}
		return []report.Objection{{
			Kind:    report.BelowMinimum,
			Title:   "A minimum is set, and no agent was found.",
			Message: "What is not an agent has no level, so it meets no minimum above 0.",
			Remedy:  "Name the agent's folder as the target, or remove the minimum.",
		}}
	}
	var found []report.Objection
	if r.Stripes.Low < r.Requires.Stripes {
		found = append(found, fewStripes(r, sofar))
	}
	if level := r.Ladder.Provisional; level < r.Requires.Ladder {
		title := fmt.Sprintf("Ladder level %d is below the minimum of %d.", level, r.Requires.Ladder)
		found = append(found, aboutLadder(r.Ladder, report.BelowMinimum, title))
	}
	return found
}

func fewStripes(r *report.Result, sofar []report.Objection) report.Objection {
	title := fmt.Sprintf("%s is below the minimum of %d.", report.Count(r.Stripes.Low, "stripe"), r.Requires.Stripes)
	named := map[report.CapabilityID]bool{}
	for _, o := range sofar {
		named[o.Capability] = true
	}
	for _, step := range scoring.NextStripe(r) {
		if !named[step.Capability] || step.Capability == "" {
			return report.Objection{
				Kind: report.BelowMinimum, Capability: step.Capability, Title: title,
				Message: step.Title + " " + step.Message, Remedy: step.Remedy, Locations: step.Locations,
			}
		}
	}
	return report.Objection{Kind: report.BelowMinimum, Title: title}
}
