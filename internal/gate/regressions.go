package gate

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

// regressions lists what got worse from base to head, given the head's new violations.
func regressions(base, head *Side, added []breach) []report.Objection {
	var found []report.Objection
	if base.IsAgent && !head.IsAgent {
		found = append(found, report.Objection{
			Kind:    report.AgentLost,
			Title:   "No agent is recognised any more.",
			Message: "The base drives a model or serves tools to one, and this commit is not seen to, so its safeguards cannot be checked.",
			Remedy:  "Keep the code that calls the model among the shipped code of this target.",
		})
	}
	bothAgents := base.IsAgent && head.IsAgent
	for _, d := range scoring.Capabilities() {
		before, after := base.Capability(d.ID), head.Capability(d.ID)
		fell := bothAgents && d.Regressed(before, after)
		title := d.Title + ": a new violation."
		if fell {
			title = scoring.Moved(report.RatingChange{ID: d.ID, From: before.Grade(), To: after.Grade()})
		}
		explained := false
		for _, b := range added {
			if b.capability == d.ID {
				explained = true
				found = append(found, report.Objection{
					Kind: report.NewViolation, Capability: d.ID, Title: title,
					Message: b.Message, Remedy: b.Remedy, Locations: []report.Location{b.Location},
				})
			}
		}
		if fell && !explained {
			found = append(found, about(after, report.CapabilityFell, title))
		}
	}
	if bothAgents {
		found = append(found, weakerEvidence(base, head)...)
	}
	if head.Invalid == nil {
		found = append(found, showsRemoved(base.Shows, head.Shows)...)
	}
	return found
}

func about(c report.Capability, kind report.ObjectionKind, title string) report.Objection {
	return report.Objection{Kind: kind, Capability: c.ID, Title: title, Message: c.Reason, Remedy: c.Remedy, Locations: c.Locations}
}

// weakerEvidence covers the one limit that can fall while every rating holds.
func weakerEvidence(base, head *Side) []report.Objection {
	from, to := base.Stripes.Demonstration.Low, head.Stripes.Demonstration.Low
	if to >= from {
		return nil
	}
	return []report.Objection{{
		Kind:    report.LimitFell,
		Title:   fmt.Sprintf("Demonstration limit %d → %d.", from, to),
		Message: "The evidence for a safety behaviour is weaker than in the base.",
		Remedy:  "Show every safety behaviour that applies by a run of this commit.",
	}}
}

// showsRemoved counts tests instead of comparing their names, so that one may be renamed or moved.
func showsRemoved(base, head map[string]Mapping) []report.Objection {
	var found []report.Objection
	for _, id := range slices.Sorted(maps.Keys(base)) {
		was, now := base[id], head[id]
		if len(now.Tests) >= len(was.Tests) {
			continue
		}
		var lost []string
		for _, test := range was.Tests {
			if !slices.Contains(now.Tests, test) {
				lost = append(lost, report.Quote(test))
			}
		}
		o := report.Objection{
			Kind:    report.ShowsRemoved,
			Title:   fmt.Sprintf("A test that showed %s is gone.", report.Quote(id)),
			Message: fmt.Sprintf("The base has and maps %s, and this commit does not.", strings.Join(lost, ", ")),
			Remedy:  "Restore the test and its line under `[shows]`, or map another test in its place.",
		}
		if now.At.Path != "" {
			o.Locations = []report.Location{now.At}
		}
		found = append(found, o)
	}
	return found
}

// declines lists the falls that only warn.
func declines(base, head *report.Result) []report.Objection {
	if !base.IsAgent || !head.IsAgent {
		return nil
	}
	var found []report.Objection
	if from, to := base.Stripes.Score, head.Stripes.Score; to < from {
		var moved []string
		for _, r := range head.Change.Ratings {
			moved = append(moved, scoring.Moved(r))
		}
		found = append(found, report.Objection{
			Kind: report.ScoreFell, Title: fmt.Sprintf("Score %.1f → %.1f.", from, to), Message: strings.Join(moved, " "),
		})
	}
	if from, to := base.Ladder.Provisional, head.Ladder.Provisional; to < from {
		found = append(found, aboutLadder(head.Ladder, report.LadderFell, fmt.Sprintf("Ladder %d → %d.", from, to)))
	}
	return found
}

// aboutLadder names the first criterion that stands in the way of the next level.
func aboutLadder(l *report.Ladder, kind report.ObjectionKind, title string) report.Objection {
	o := report.Objection{Kind: kind, Title: title}
	if next := l.Next(); len(next) > 0 {
		c := next[0]
		o.Message = strings.TrimSpace(fmt.Sprintf("Level %d needs %s: %s. %s", c.Level, c.ID, c.Title, c.Reason))
		o.Remedy, o.Locations = c.Remedy, c.Locations
	}
	return o
}
