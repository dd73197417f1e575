package checks

import (
	"fmt"
	"strings"

	"github.com/stripes/stripes/internal/agent/flow"
	"github.com/stripes/stripes/report"
)

// breach is a violation in code. It keeps its identity while its function keeps its code, its name or its file.
func breach(kind, subject string, o flow.Origin, message, remedy string) report.Violation {
	marks := []string{fmt.Sprintf("in %s %s", o.Path, o.Function)}
	if o.Function != "" {
		marks = append(marks, fmt.Sprintf("code %x", o.Shape), "function "+o.Function)
	}
	return report.Violation{Kind: kind, Subject: subject, Location: o.Location, Message: message, Remedy: remedy, Marks: append(marks, "file "+o.Path)}
}

// breached is a result that fails because of some violations, and gives the first one's remedy.
func breached(rating int, violations []report.Violation) Result {
	r := rated(rating, report.E2, "%s", violations[0].Message).fix("%s", violations[0].Remedy)
	if more := len(violations) - 1; more > 0 {
		r.Reason = fmt.Sprintf("%s (and %d more like it).", strings.TrimSuffix(r.Reason, "."), more)
	}
	for _, v := range violations {
		r.Locations = append(r.Locations, v.Location)
	}
	r.Violations = violations
	return r
}

// cite is a place as it is written in a sentence.
func cite(l report.Location) string { return fmt.Sprintf("`%s:%d`", l.Path, l.Line) }

// sentence turns a framework's advice into one.
func sentence(clause string) string { return strings.ToUpper(clause[:1]) + clause[1:] + "." }

// holder names the code around a finding.
func holder(o flow.Origin) string {
	if o.Function == "" {
		return cite(o.Location)
	}
	return fmt.Sprintf("`%s` (%s)", o.Function, cite(o.Location))
}

// unseen is the result for the loop or the prompt of an agent whose model calls were not found.
func (s *Subject) unseen() Result {
	return unassessed("It has tools, but reaches its model through a library that is not known, so its loop and prompt were not read.").at(s.where...)
}

// resting ties a violation to a function, so that it is not new while that function is unchanged.
func resting(v report.Violation, o flow.Origin) report.Violation {
	v.Rests = append(v.Rests, report.Code{Path: o.Path, Shape: o.Shape})
	return v
}
