package comment

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stripes/stripes/report"
)

// How many points the first screen holds, and how many rows any list behind a fold.
const (
	mostPoints = 5
	mostRows   = 200
)

// Markdown is the whole report: one screen with the verdict first, and the rest behind folds.
func Markdown(r *report.Report, links Links) string {
	return summary(r, links) + details(r, links)
}

// page is Markdown that is being written. Its methods take messages, and escape them.
type page struct {
	strings.Builder
	links Links
}

func (p *page) paragraph(bold, rest string, places ...report.Location) {
	var parts []string
	if bold != "" {
		parts = append(parts, "**"+p.links.markdown(bold)+"**")
	}
	if rest != "" {
		parts = append(parts, p.links.markdown(rest, places...))
	}
	if len(parts) > 0 {
		p.WriteString(strings.Join(parts, " ") + "\n\n")
	}
}

// points writes at most that many. Neighbours with one title become a list under it.
func (p *page) points(all []point, most int) {
	for rest := first(all, most); len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].title == rest[0].title {
			n++
		}
		if n == 1 {
			p.paragraph(rest[0].title, rest[0].body(), rest[0].places...)
		} else {
			p.paragraph(rest[0].title, "")
			for _, item := range rest[:n] {
				p.WriteString("- " + p.links.markdown(item.body(), item.places...) + "\n")
			}
			p.WriteString("\n")
		}
		rest = rest[n:]
	}
	p.more(len(all) - most)
}

func (p *page) more(n int) {
	if n > 0 {
		fmt.Fprintf(&p.Builder, "And %d more.\n\n", n)
	}
}

// tableRow is the cells of one row, and the places that they cite.
type tableRow struct {
	cells  []string
	places []report.Location
}

func (p *page) table(rows []tableRow, header ...string) {
	if len(rows) == 0 {
		return
	}
	p.WriteString("| " + strings.Join(header, " | ") + " |\n" + strings.Repeat("|---", len(header)) + "|\n")
	for _, row := range first(rows, mostRows) {
		for _, text := range row.cells {
			p.WriteString("| " + p.links.cell(text, row.places...) + " ")
		}
		p.WriteString("|\n")
	}
	p.WriteString("\n")
	p.more(len(rows) - mostRows)
}

// fold puts what write writes behind a label, which must be our own words.
func (p *page) fold(label string, write func()) {
	p.WriteString("<details><summary>" + label + "</summary>\n\n")
	write()
	p.WriteString("</details>\n\n")
}

func summary(r *report.Report, links Links) string {
	p := &page{links: links}
	if len(r.Targets) == 0 {
		p.paragraph(headline(r), standing(&r.Result))
	} else {
		p.paragraph(headline(r), "")
	}
	p.points(objections(r), mostPoints)
	if len(r.Targets) > 0 {
		var rows []tableRow
		for _, t := range r.Targets {
			rows = append(rows, tableRow{cells: []string{
				tick(!fails(r, t.Target)), report.Quote(t.Target), level(&t) + " " + standing(&t), changes(r, &t),
			}})
		}
		p.table(rows, "Gate", "Target", "Level", "Changes")
		return p.String()
	}
	p.paragraph("", changes(r, &r.Result))
	if r.IsAgent && r.Gate.Passed {
		for _, next := range first(nextStripe(&r.Result), 1) {
			p.paragraph(fmt.Sprintf("To reach %s:", report.Count(r.Stripes.Low+1, "stripe")), next.title+" "+next.body(), next.places...)
		}
	}
	return p.String()
}

func details(r *report.Report, links Links) string {
	p := &page{links: links}
	if all := objections(r); len(all) > mostPoints {
		p.fold("The gate's other objections", func() { p.points(all[mostPoints:], mostRows) })
	}
	for _, t := range r.Results() {
		if len(r.Targets) > 0 {
			p.WriteString("### " + links.markdown(report.Quote(t.Target)) + "\n\n")
		}
		if all := violations(&t); len(all) > 0 {
			p.fold(report.Count(len(all), "violation")+" in all", func() { p.points(all, mostRows) })
		}
		if t.IsAgent {
			p.fold("Stripes and capabilities", func() { p.capabilities(&t) })
			p.fold("Ladder", func() { p.ladder(&t) })
		}
		if tools := slices.Concat(t.Tools, t.ExternalTools); len(tools) > 0 {
			p.fold(report.Count(len(tools), "tool"), func() { p.tools(tools) })
		}
		if len(t.Notes) > 0 {
			p.fold(report.Count(len(t.Notes), "note"), func() { p.notes(t.Notes) })
		}
	}
	return p.String()
}

func (p *page) capabilities(t *report.Result) {
	s := t.Stripes
	p.paragraph(s.Name+".", fmt.Sprintf(
		"The level is the least of four limits: basics %s, safety %s, demonstration %s, score %d. "+
			"With nothing and everything credited to what is unassessed, the score is %.1f and %.1f.",
		span(s.Basics), span(s.Safety), span(s.Demonstration), s.ScoreStripes, s.ScoreLow, s.ScoreHigh))
	var rows []tableRow
	for _, c := range gatesFirst(t) {
		gate, evidence := "", ""
		if c.Needs() > 0 {
			gate = fmt.Sprintf("%s %d", tick(c.Clears(c.found)), c.Needs())
		}
		if c.found.Status == report.Assessed {
			evidence = string(c.found.Evidence)
		}
		why := point{message: c.found.Reason, remedy: c.found.Remedy, places: c.found.Locations}
		rows = append(rows, tableRow{[]string{c.Title, c.found.Grade(), gate, evidence, why.body()}, why.places})
	}
	p.table(rows, "Capability", "Rating", "Needs", "Evidence", "Why")
}

func (p *page) ladder(t *report.Result) {
	l := t.Ladder
	p.paragraph(fmt.Sprintf("Level %d (%s) is in place, and level %d is shown.", l.Provisional, l.Name, l.Shown), l.Broken)
	var rows []tableRow
	for _, c := range l.Criteria {
		why := point{message: c.Reason, remedy: c.Remedy, places: c.Locations}
		rows = append(rows, tableRow{[]string{c.ID + ": " + c.Title, c.Provisional, c.Shown, why.body()}, why.places})
	}
	p.table(rows, "Criterion", "In place", "Shown", "Why")
}

func (p *page) tools(tools []report.Tool) {
	var rows []tableRow
	for _, tool := range tools {
		cells := []string{report.Quote(tool.Name), report.Quote(report.Cite(tool.Location)), reach(tool)}
		rows = append(rows, tableRow{cells, []report.Location{tool.Location}})
	}
	p.table(rows, "Tool", "Where", "What it does")
}

func (p *page) notes(notes []report.Note) {
	var points []point
	for _, note := range notes {
		n := point{message: note.Message}
		if note.Path != "" {
			n.places = []report.Location{{Path: note.Path, Line: note.Line}}
		}
		points = append(points, n)
	}
	p.points(points, mostRows)
}

func span(r report.Range) string {
	if r.Low == r.High {
		return fmt.Sprint(r.Low)
	}
	return fmt.Sprintf("%d–%d", r.Low, r.High)
}
