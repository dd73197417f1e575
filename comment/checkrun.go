package comment

import (
	"strings"

	"github.com/stripes/stripes/report"
)

// GitHub's limits. That of a check run's summary and text is documented in characters and enforced in bytes.
const (
	titleRunes     = 255
	checkTextBytes = 65535
)

// Check is the content of a check run.
type Check struct {
	Passed bool
	// Title is plain text. Summary and Text are Markdown.
	Title, Summary, Text string
	Annotations          []Annotation
}

// Annotation is plain text on one line of the commit.
type Annotation struct {
	report.Location
	// Blocks tells a failure from a warning.
	Blocks         bool
	Title, Message string
}

// CheckRun renders a report within GitHub's limits. Only what the gate objects to is annotated.
func CheckRun(r *report.Report, links Links) Check {
	check := Check{
		Passed:  r.Gate.Passed,
		Title:   plainTitle(headline(r)),
		Summary: fit(summary(r, links), checkTextBytes),
		Text:    fit(details(r, links), checkTextBytes),
	}
	for _, o := range r.Gate.Objections {
		for _, at := range first(o.Locations, 1) {
			at.Line = max(at.Line, 1)
			message := strings.TrimSpace(Line(clip(o.Message, mostRunes)) + "\n" + Line(clip(o.Remedy, mostRunes)))
			if message == "" {
				message = Line(o.Title)
			}
			check.Annotations = append(check.Annotations, Annotation{at, o.Blocks, plainTitle(o.Title), message})
		}
	}
	return check
}

// Incomplete is the check run of a scan that gave no verdict. It fails, as a neutral one would pass a required check.
func Incomplete(cause error) Check {
	p := &page{}
	const heading = "✗ The scan could not be completed."
	p.paragraph(heading, report.Quote(cause.Error()))
	return Check{Title: heading, Summary: p.String()}
}

// StepSummary is the check run's content as the summary of a workflow step, whose limit of 1 MiB it cannot reach.
func (c Check) StepSummary() string { return c.Summary + c.Text }

func plainTitle(text string) string { return clip(Line(text), titleRunes) }
