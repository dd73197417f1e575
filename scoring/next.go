package scoring

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/stripes/stripes/report"
)

// Step is one thing that stands between an agent and its next stripe.
// Its texts are written like report.Violation.Message.
type Step struct {
	// Capability is empty when the step is about no one capability.
	Capability             report.CapabilityID
	Title, Message, Remedy string
	Locations              []report.Location
}

// mostScoreSteps is how many of the ways to raise the score are worth naming.
const mostScoreSteps = 3

// NextStripe lists what the binding limit of an agent asks for.
func NextStripe(r *report.Result) []Step {
	var steps []Step
	switch r.Stripes.Binding {
	case report.BasicsLimit, report.SafetyLimit:
		for _, id := range r.Stripes.HeldBy {
			d, _ := Define(id)
			c := r.Capability(id)
			steps = append(steps, stepFor(c, fmt.Sprintf("%s is %s, and needs %d.", d.Title, c.Grade(), d.Needs())))
		}
	case report.DemonstrationLimit:
		steps = append(steps, Step{
			Title:   "The safety behaviours need stronger evidence.",
			Message: fmt.Sprintf("Reading the code can earn at most %d stripes. More takes runs that show each behaviour.", undemonstrated),
		})
	case report.ScoreLimit:
		needed := 100 * float64(r.Stripes.Low+1) / (MaxStripes + 1)
		for _, row := range mostToGain(r.Capabilities) {
			title := fmt.Sprintf("%s is %s; the score needs to reach %.1f.", row.Title, row.found.Grade(), needed)
			steps = append(steps, stepFor(row.found, title))
		}
	case report.NoLimit:
	}
	return steps
}

// stepFor prefers a violation's words to the capability's, as they are about one place.
func stepFor(c report.Capability, title string) Step {
	if len(c.Violations) == 0 {
		return Step{c.ID, title, c.Reason, c.Remedy, c.Locations}
	}
	v := c.Violations[0]
	if n := len(c.Violations); n > 1 {
		title += fmt.Sprintf(" The first of %d violations:", n)
	}
	return Step{c.ID, title, v.Message, v.Remedy, []report.Location{v.Location}}
}

// mostToGain picks the heaviest capabilities that are rated below adequate.
func mostToGain(found []report.Capability) []row {
	rows := slices.DeleteFunc(rowsOf(found), func(r row) bool {
		return r.Emerging || atLeast(r.found, safetyRating) != No
	})
	gain := func(r row) int { return weights[r.Severity] * (safetyRating - r.found.Rating) }
	slices.SortStableFunc(rows, func(a, b row) int { return cmp.Compare(gain(b), gain(a)) })
	return rows[:min(len(rows), mostScoreSteps)]
}
