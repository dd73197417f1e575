package scoring

import (
	"slices"

	"github.com/stripes/stripes/report"
)

// Findings are what rules read.
type Findings struct {
	Capabilities []report.Capability
	Facts        Facts
}

// Rule is a question about findings. It has one form: Fact, Capability with Level, All, Any, or Count with Of.
type Rule struct {
	Fact       FactID              `toml:"fact"`
	Capability report.CapabilityID `toml:"capability"`
	Level      int                 `toml:"level"`
	All        []Rule              `toml:"all"`
	Any        []Rule              `toml:"any"`
	Count      int                 `toml:"count"`
	Of         []Rule              `toml:"of"`
}

// Evaluate answers the rule, with the reasons and places of the findings that decide it.
func (r Rule) Evaluate(f Findings) Fact {
	switch {
	case r.Fact != "":
		return f.Facts[r.Fact]
	case r.Capability != "":
		c := report.Find(f.Capabilities, r.Capability)
		return Fact{Truth: atLeast(c, r.Level), Reason: c.Reason, Locations: c.Locations}
	case len(r.All) > 0:
		return countOf(len(r.All), r.All, f)
	case len(r.Any) > 0:
		return countOf(1, r.Any, f)
	default:
		return countOf(r.Count, r.Of, f)
	}
}

// countOf asks whether n of the rules hold. It is unknown while the unknown ones could tip it.
func countOf(n int, rules []Rule, f Findings) Fact {
	answers := map[Truth][]Fact{}
	for _, r := range rules {
		answer := r.Evaluate(f)
		answers[answer.Truth] = append(answers[answer.Truth], answer)
	}
	var result Fact
	switch yes := len(answers[Yes]); {
	case yes >= n:
		result.Truth = Yes
	case yes+len(answers[Unknown]) < n:
		result.Truth = No
	}
	for _, answer := range answers[result.Truth] {
		if result.Reason != "" && answer.Reason != "" {
			result.Reason += " "
		}
		result.Reason += answer.Reason
		for _, at := range answer.Locations {
			if !slices.Contains(result.Locations, at) {
				result.Locations = append(result.Locations, at)
			}
		}
	}
	return result
}
