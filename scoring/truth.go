package scoring

import "github.com/stripes/stripes/report"

// Truth is yes, no or unknown. Unknown, the zero value, is never "no" and never raises a level.
type Truth int8

// The truths are ordered, so "all" is their minimum and "any" their maximum.
const (
	No Truth = iota - 1
	Unknown
	Yes
)

// Known is Yes or No.
func Known(holds bool) Truth {
	if holds {
		return Yes
	}
	return No
}

func (t Truth) String() string {
	switch t {
	case Yes:
		return "yes"
	case No:
		return "no"
	default:
		return "unknown"
	}
}

// FactID names a fact that a rule reads. data/ladder.toml lists them.
type FactID string

// Fact is the answer to one question about a repository that no rating answers.
type Fact struct {
	Truth Truth
	// Reason is a whole sentence, written like report.Violation.Message.
	Reason    string
	Locations []report.Location
}

// Facts are the facts of one agent. One that is absent is unknown.
type Facts map[FactID]Fact

// atLeast asks whether c is rated that high. What does not apply cannot fall short.
func atLeast(c report.Capability, rating int) Truth {
	switch c.Status {
	case report.Assessed:
		return Known(c.Rating >= rating)
	case report.NotApplicable:
		return Yes
	default:
		return Unknown
	}
}
