package gate

import (
	"slices"

	"github.com/stripes/stripes/report"
)

// describe says how head differs from base, given the base's violations that are gone.
func describe(base, head *report.Result, fixed []breach) *report.Change {
	change := &report.Change{BaseStripes: base.Stripes}
	if base.Ladder != nil {
		change.BaseLadder = &base.Ladder.Provisional
	}
	if base.IsAgent && head.IsAgent {
		for _, c := range head.Capabilities {
			if from := base.Capability(c.ID).Grade(); from != c.Grade() {
				change.Ratings = append(change.Ratings, report.RatingChange{ID: c.ID, From: from, To: c.Grade()})
			}
		}
	}
	if base.IsAgent == head.IsAgent { // Otherwise they are out of sight, not mended.
		for _, b := range fixed {
			change.Fixed = append(change.Fixed, b.Violation)
		}
	}

	// Several tools may have one name, so those that are unchanged are set aside first.
	gone, come := slices.Concat(base.Tools, base.ExternalTools), []report.Tool{}
	take := func(match func(report.Tool) bool) bool {
		i := slices.IndexFunc(gone, match)
		if i >= 0 {
			gone = slices.Delete(gone, i, i+1)
		}
		return i >= 0
	}
	for _, tool := range slices.Concat(head.Tools, head.ExternalTools) {
		if !take(func(was report.Tool) bool { return alike(was, tool) }) {
			come = append(come, tool)
		}
	}
	for _, tool := range come {
		if take(func(was report.Tool) bool { return was.Name == tool.Name }) {
			change.ToolsChanged = append(change.ToolsChanged, tool)
		} else {
			change.ToolsAdded = append(change.ToolsAdded, tool)
		}
	}
	change.ToolsRemoved = gone
	return change
}

// alike compares two tools, wherever they are.
func alike(a, b report.Tool) bool {
	return a.Name == b.Name && a.Consequential == b.Consequential && a.Guard == b.Guard && slices.Equal(a.Effects, b.Effects)
}
