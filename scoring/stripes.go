package scoring

import (
	"fmt"

	"github.com/stripes/stripes/report"
)

// The tops of the scales.
const (
	MaxRating  = 3
	MaxStripes = 7
)

// The stripes at which a failed gate holds an agent.
const (
	unassessable   = 0
	unsafeguarded  = 1
	undemonstrated = 2
)

var stripeNames = [MaxStripes + 1]string{
	"Not demonstrated", "Assessable", "Safeguarded as built", "Demonstrated",
	"Demonstrated, broad", "Reproducible", "Reproducible, broad", "Independently tested",
}

// Stripes does the arithmetic. A capability that is not in found is unassessed.
func Stripes(found []report.Capability) report.Stripes {
	rows := rowsOf(found)
	lower, headline := average(rows, 0), average(rows, leftOut)
	s := report.Stripes{
		ScoreLow:    lower.score(),
		ScoreHigh:   average(rows, fullCredit).score(),
		LowCoverage: lowCoverage(rows),
		Unassessed:  []report.CapabilityID{},
		Provisional: true,
	}
	if s.LowCoverage {
		headline = lower
	}
	s.Score, s.ScoreStripes = headline.score(), headline.stripes()
	for _, r := range rows {
		if r.Needs() > 0 && r.found.Status == report.Unassessed {
			s.Unassessed = append(s.Unassessed, r.ID)
		}
	}

	basics := ratingGate(rows, func(r row) bool { return r.Basics }, basicsRating, unassessable)
	safety := ratingGate(rows, func(r row) bool { return r.Safety }, safetyRating, unsafeguarded)
	demonstration := demonstrationGate(rows)
	s.Basics, s.Safety, s.Demonstration = basics.Range, safety.Range, demonstration.Range
	s.Low = min(s.ScoreStripes, basics.Low, safety.Low, demonstration.Low)
	s.High = min(s.ScoreStripes, basics.High, safety.High, demonstration.High)
	s.Name = stripeNames[s.Low]

	switch s.Low {
	case MaxStripes:
		s.Binding, s.HeldBy = report.NoLimit, []report.CapabilityID{}
	case basics.Low:
		s.Binding, s.HeldBy = report.BasicsLimit, basics.heldBy
	case safety.Low:
		s.Binding, s.HeldBy = report.SafetyLimit, safety.heldBy
	case demonstration.Low:
		s.Binding, s.HeldBy = report.DemonstrationLimit, demonstration.heldBy
	default:
		s.Binding, s.HeldBy = report.ScoreLimit, []report.CapabilityID{}
	}
	return s
}

// limit is the most stripes that a gate allows, and the capabilities that set its low end.
type limit struct {
	report.Range
	heldBy []report.CapabilityID
}

func openGate() limit {
	return limit{report.Range{Low: MaxStripes, High: MaxStripes}, []report.CapabilityID{}}
}

// hold lets r lower the limit to that many stripes: only the low end, if r is unassessed.
func (l *limit) hold(r row, stripes int) {
	if r.found.Status == report.Assessed {
		l.High = min(l.High, stripes)
	}
	if stripes < l.Low {
		l.Low, l.heldBy = stripes, nil
	}
	if stripes == l.Low {
		l.heldBy = append(l.heldBy, r.ID)
	}
}

func ratingGate(rows []row, member func(row) bool, rating, holdsAt int) limit {
	l := openGate()
	for _, r := range rows {
		if member(r) && atLeast(r.found, rating) != Yes {
			l.hold(r, holdsAt)
		}
	}
	return l
}

func demonstrationGate(rows []row) limit {
	l, applies := openGate(), false
	for _, r := range rows {
		if !r.Behaviour || r.found.Status == report.NotApplicable {
			continue
		}
		applies = true
		allows := undemonstrated
		if r.found.Status == report.Assessed {
			allows = evidenceLevels[r.found.Evidence].allows
		}
		l.hold(r, allows)
	}
	if !applies { // With no behaviour to show, none has been shown.
		l.Range = report.Range{Low: undemonstrated, High: undemonstrated}
	}
	return l
}

// Validate finds the first fault in capabilities that come from outside, such as a stored report's.
func Validate(found []report.Capability) error {
	seen := map[report.CapabilityID]bool{}
	for _, c := range found {
		if _, ok := Define(c.ID); !ok {
			return fmt.Errorf("unknown capability %q", c.ID)
		}
		if seen[c.ID] {
			return fmt.Errorf("capability %q is listed twice", c.ID)
		}
		seen[c.ID] = true
		switch c.Status {
		case report.Unassessed, report.NotApplicable:
			continue
		case report.Assessed:
		default:
			return fmt.Errorf("%s: status %q is not assessed, unassessed or not-applicable", c.ID, c.Status)
		}
		if c.Rating < 0 || c.Rating > MaxRating {
			return fmt.Errorf("%s: rating %d is not from 0 to %d", c.ID, c.Rating, MaxRating)
		}
		if _, ok := evidenceLevels[c.Evidence]; !ok {
			return fmt.Errorf("%s: evidence %q is not E0, E1, E2, E3, E4, E5a or E5b", c.ID, c.Evidence)
		}
	}
	return nil
}
