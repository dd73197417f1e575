package comment

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/stripes/stripes/report"
)

// What one screen holds.
const (
	screenWidth   = 100
	screenPoints  = 3
	screenTargets = 12
	// pointRunes is about four lines.
	pointRunes = 380
)

// Terminal is the report on one screen.
func Terminal(r *report.Report) string {
	s := &screen{}
	s.wrap("", headline(r))
	if len(r.Targets) == 0 {
		s.wrap("", standing(&r.Result))
	}
	all := objections(r)
	if !r.IsAgent && r.Gate.Base == "" && len(r.Targets) == 0 {
		all = append(all, violations(&r.Result)...)
	}
	s.points(all)

	switch {
	case len(r.Targets) > 0:
		s.gap()
		for _, t := range first(r.Targets, screenTargets) {
			s.wrap(tick(!fails(r, t.Target))+" ", report.Quote(t.Target)+": "+level(&t))
		}
		s.more(len(r.Targets) - screenTargets)
	case r.IsAgent:
		s.agent(r)
	}
	s.gap()
	s.wrap("", strings.TrimSpace(inventory(r)+" --format markdown gives the whole report."))
	return s.String()
}

type screen struct{ strings.Builder }

func (s *screen) gap() { s.WriteString("\n") }

// wrap writes text after a bullet, under which later lines are indented.
func (s *screen) wrap(bullet, text string) {
	line, indent := bullet, strings.Repeat(" ", utf8.RuneCountInString(bullet))
	for i, word := range strings.Fields(printable(clip(text, pointRunes))) {
		switch {
		case i == 0:
			line += word
		case utf8.RuneCountInString(line+word) < screenWidth:
			line += " " + word
		default:
			s.WriteString(Line(line) + "\n")
			line = indent + word
		}
	}
	s.WriteString(Line(line) + "\n")
}

func (s *screen) points(all []point) {
	for _, p := range first(all, screenPoints) {
		s.gap()
		s.point("", p)
	}
	s.more(len(all) - screenPoints)
}

// point gives the fix a line of its own, so that a long message cannot push it out.
func (s *screen) point(lead string, p point) {
	s.wrap("• ", lead+p.title+" "+point{message: p.message, places: p.places}.body())
	if p.remedy != "" {
		s.wrap("  → ", p.remedy)
	}
}

func (s *screen) more(n int) {
	if n > 0 {
		fmt.Fprintf(&s.Builder, "  And %d more.\n", n)
	}
}

func (s *screen) agent(r *report.Report) {
	t := &r.Result
	if changed := changes(r, t); changed != "" {
		s.gap()
		s.wrap("", changed)
	}
	s.gap()
	for _, c := range gatesFirst(t) {
		if c.Needs() == 0 {
			break
		}
		mark, where := tick(c.Clears(c.found)), ""
		if c.found.Status == report.Unassessed {
			mark = "?"
		}
		for _, at := range first(c.found.Locations, 1) {
			where = report.Cite(at)
		}
		row := fmt.Sprintf("  %s %-33s %-11s%s", mark, c.Title, c.found.Grade(), where)
		s.WriteString(strings.TrimRight(Line(clip(row, pointRunes)), " ") + "\n")
	}
	if len(r.Gate.Objections) > 0 {
		return
	}
	s.gap()
	for _, p := range first(nextStripe(t), 1) {
		s.point(fmt.Sprintf("To reach %s: ", report.Count(t.Stripes.Low+1, "stripe")), p)
	}
	for _, p := range first(nextRung(t), 1) {
		s.point(fmt.Sprintf("Ladder level %d needs ", t.Ladder.Provisional+1), p)
	}
}

// inventory counts what the screen has no room for.
func inventory(r *report.Report) string {
	var counts []string
	if len(r.Targets) == 0 && r.IsAgent {
		counts = append(counts, report.Count(len(r.Tools)+len(r.ExternalTools), "tool"),
			report.Count(len(violations(&r.Result)), "violation"), report.Count(len(r.EvalSuites), "eval suite"))
	}
	if len(r.Targets) == 0 && len(r.Notes) > 0 {
		counts = append(counts, report.Count(len(r.Notes), "note"))
	}
	if len(counts) == 0 {
		return ""
	}
	return strings.Join(counts, ", ") + "."
}
