package comment

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

// The sentences of this file are written like report.Violation.Message, and serve every renderer.

// headline is the verdict.
func headline(r *report.Report) string {
	mark := ""
	switch {
	case !r.Gate.Passed:
		mark = "✗ "
	case r.Gate.Base != "" || slices.ContainsFunc(r.Results(), func(t report.Result) bool { return t.Requires != report.Minimums{} }):
		mark = "✓ "
	}
	if len(r.Targets) == 0 {
		return mark + level(&r.Result)
	}
	failing := 0
	for _, t := range r.Targets {
		if fails(r, t.Target) {
			failing++
		}
	}
	if failing > 0 {
		return fmt.Sprintf("%sThe gate fails for %d of %d targets.", mark, failing, len(r.Targets))
	}
	return fmt.Sprintf("%s%d targets. The lowest is %s. %s", mark, len(r.Targets), report.Quote(r.Target), level(&r.Result))
}

func fails(r *report.Report, target string) bool {
	return slices.ContainsFunc(r.Gate.Objections, func(o report.Objection) bool { return o.Blocks && o.Target == target })
}

// level gives a target's stripes, and the limit that sets them.
func level(t *report.Result) string {
	if !t.IsAgent {
		return "Not an agent, so it has no level."
	}
	s, was := t.Stripes, baseStripes(t)
	figure, now := fmt.Sprint(s.Low), ""
	if was != nil {
		figure = fmt.Sprintf("%d → %d", was.Low, s.Low)
		if was.Binding != s.Binding {
			now = "now "
		}
	}
	var caveats []string
	if s.High > s.Low {
		caveats = append(caveats, fmt.Sprintf("range %d–%d", s.Low, s.High))
	}
	if s.Provisional {
		caveats = append(caveats, "provisional")
	}
	text := fmt.Sprintf("Stripes %s of %d", figure, scoring.MaxStripes)
	if len(caveats) > 0 {
		text += " (" + strings.Join(caveats, ", ") + ")"
	}
	switch s.Binding {
	case report.NoLimit:
		return text + "."
	case report.ScoreLimit:
		return text + ". The score " + now + "binds."
	default:
		return fmt.Sprintf("%s. The %s gate %sbinds.", text, s.Binding, now)
	}
}

func baseStripes(t *report.Result) *report.Stripes {
	if t.Change == nil {
		return nil
	}
	return t.Change.BaseStripes
}

// standing follows the level: the ladder, the score, the cause of a range, and the minimums.
func standing(t *report.Result) string {
	var sentences []string
	if !t.IsAgent {
		sentences = append(sentences, "No code was found that drives a model or serves tools to one.")
	} else {
		s := t.Stripes
		ladder, score := fmt.Sprint(t.Ladder.Provisional), fmt.Sprintf("%.1f", s.Score)
		if was := baseStripes(t); was != nil {
			ladder = fmt.Sprintf("%d → %s", *t.Change.BaseLadder, ladder)
			if was.Score != s.Score {
				score = fmt.Sprintf("%.1f → %s", was.Score, score)
			}
		}
		if s.LowCoverage {
			score += ", a lower bound, as too little is assessed"
		}
		sentences = append(sentences, fmt.Sprintf("Ladder %s (%s). Score %s.", ladder, t.Ladder.Name, score))
		if len(s.Unassessed) > 0 {
			var titles []string
			for _, id := range s.Unassessed {
				titles = append(titles, title(id))
			}
			sentences = append(sentences, "Unassessed, and so counted as failed: "+strings.Join(titles, ", ")+".")
		}
	}
	var needs []string
	if t.Requires.Stripes > 0 {
		needs = append(needs, report.Count(t.Requires.Stripes, "stripe"))
	}
	if t.Requires.Ladder > 0 {
		needs = append(needs, fmt.Sprintf("ladder level %d", t.Requires.Ladder))
	}
	if len(needs) > 0 {
		sentences = append(sentences, "This repository requires "+strings.Join(needs, " and ")+".")
	}
	return strings.Join(sentences, " ")
}

func title(id report.CapabilityID) string {
	d, _ := scoring.Define(id)
	return d.Title
}

// point is one thing that a reader is told: what, where, and the fix.
type point struct {
	title, message, remedy string
	places                 []report.Location
}

// mostPlaces is how many locations one point cites.
const mostPlaces = 2

// body is the message, with the places that it does not cite itself, and then the remedy.
func (p point) body() string {
	var cites []string
	for _, at := range first(p.places, mostPlaces) {
		if cite := report.Quote(report.Cite(at)); !strings.Contains(p.message, cite) {
			cites = append(cites, cite)
		}
	}
	message := p.message
	if len(cites) > 0 {
		message = strings.TrimSuffix(message, ".") + " (" + strings.Join(cites, ", ") + ")."
	}
	return strings.TrimSpace(message + " " + p.remedy)
}

func objections(r *report.Report) []point {
	var points []point
	for _, o := range r.Gate.Objections {
		// A failing gate's own line has the minimum and the score, so these would only repeat it.
		if !r.Gate.Passed && len(r.Targets) == 0 && (o.Kind == report.ScoreFell || o.Kind == report.BelowMinimum && o.Message == "") {
			continue
		}
		heading := o.Title
		if len(r.Targets) > 0 && o.Target != "" {
			heading = report.Quote(o.Target) + ": " + heading
		}
		if !o.Blocks {
			heading = "Warning: " + heading
		}
		points = append(points, point{heading, o.Message, o.Remedy, o.Locations})
	}
	return points
}

// nextStripe lists what stands before a target's next stripe.
func nextStripe(t *report.Result) []point {
	var points []point
	for _, step := range scoring.NextStripe(t) {
		points = append(points, point{step.Title, step.Message, step.Remedy, step.Locations})
	}
	return points
}

// nextRung lists what stands before a target's next ladder level.
func nextRung(t *report.Result) []point {
	var points []point
	for _, c := range t.Ladder.Next() {
		points = append(points, point{c.ID + ": " + c.Title + ".", c.Reason, c.Remedy, c.Locations})
	}
	return points
}

// violations lists a target's violations, old and new.
func violations(t *report.Result) []point {
	var points []point
	for _, c := range t.Capabilities {
		for _, v := range c.Violations {
			points = append(points, point{title(c.ID) + ".", v.Message, v.Remedy, []report.Location{v.Location}})
		}
	}
	return points
}

// mostNames is how many tools one sentence names.
const mostNames = 5

// changes says what differs from the base, besides the levels and what the gate objects to.
func changes(r *report.Report, t *report.Result) string {
	if t.Change == nil {
		return ""
	}
	var sentences []string
	told := first(objections(r), screenPoints)
	for _, moved := range t.Change.Ratings {
		sentence := scoring.Moved(moved)
		if len(r.Targets) > 0 || !slices.ContainsFunc(told, func(p point) bool { return strings.Contains(p.title+p.message, sentence) }) {
			sentences = append(sentences, sentence)
		}
	}
	for _, group := range []struct {
		verb  string
		tools []report.Tool
	}{{"added", t.Change.ToolsAdded}, {"changed", t.Change.ToolsChanged}, {"removed", t.Change.ToolsRemoved}} {
		var names []string
		for _, tool := range first(group.tools, mostNames) {
			names = append(names, report.Quote(tool.Name)+" ("+reach(tool)+")")
		}
		if rest := len(group.tools) - len(names); rest > 0 {
			names = append(names, fmt.Sprintf("and %d more", rest))
		}
		if len(names) > 0 {
			sentences = append(sentences, "Tools "+group.verb+": "+strings.Join(names, ", ")+".")
		}
	}
	if n := len(t.Change.Fixed); n > 0 {
		sentences = append(sentences, report.Count(n, "violation")+" fixed.")
	}
	return strings.Join(sentences, " ")
}

// reach says what a tool can do, and what stands before that.
func reach(tool report.Tool) string {
	if !tool.Consequential {
		return "not consequential"
	}
	text := strings.Join(tool.Effects, ", ")
	if text == "" {
		text = "consequential"
	}
	if tool.Guard != "" {
		text += "; guard: " + tool.Guard
	}
	return text
}

// rated is a capability with what was found about it.
type rated struct {
	scoring.Definition
	found report.Capability
}

// gatesFirst lists the basics, then the safety gate's capabilities, then the rest.
func gatesFirst(t *report.Result) []rated {
	var all []rated
	for _, needs := range []int{1, 2, 0} {
		for _, d := range scoring.Capabilities() {
			if d.Needs() == needs {
				all = append(all, rated{d, t.Capability(d.ID)})
			}
		}
	}
	return all
}

func tick(ok bool) string {
	if ok {
		return "✓"
	}
	return "✗"
}

func first[T any](items []T, n int) []T { return items[:min(len(items), n)] }
