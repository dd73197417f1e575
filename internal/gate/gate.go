// Package gate judges a commit: against its base, and against the minimums.
package gate

import (
	"cmp"
	"errors"
	"slices"

	"github.com/stripes/stripes/internal/tomlfile"
	"github.com/stripes/stripes/report"
)

// Side is one target in one commit.
type Side struct {
	report.Result
	// Shows holds the [shows] table of the agent's description of itself.
	Shows map[string]Mapping
	// Invalid says what is wrong with that description.
	Invalid error
}

// Mapping is one line of [shows].
type Mapping struct {
	At report.Location
	// Tests holds those of its tests that the commit has.
	Tests []string
}

// Pair is one target before and after. Base is nil when there is nothing to compare with.
type Pair struct {
	Base, Head *Side
	// Unchanged reports whether some of the head's code is in the base too.
	Unchanged func(report.Code) bool
}

// Case is what the gate judges.
type Case struct {
	Targets []Pair
	// RegressionsBlock is false when the policy makes regressions warnings.
	RegressionsBlock bool
	// BasePolicy and HeadPolicy say what is wrong with the policy on each side.
	BasePolicy, HeadPolicy error
}

// Judge gives the verdict, and each target's result with its change from the base.
func Judge(c Case) (report.Gate, []report.Result) {
	objections := []report.Objection{}
	add := func(target string, blocks bool, found ...report.Objection) {
		for _, o := range found {
			o.Target, o.Blocks = target, blocks
			// A file that targets share, such as one with a secret at the root, is reported once.
			if !slices.ContainsFunc(objections, func(seen report.Objection) bool { return repeats(seen, o) }) {
				objections = append(objections, o)
			}
		}
	}

	if c.BasePolicy != nil {
		add("", false, report.Objection{
			Kind:    report.PolicyMended,
			Title:   "Judged by the defaults.",
			Message: "This change mends the base's policy, which is invalid: " + report.Quote(c.BasePolicy.Error()) + ".",
		})
	}
	// An invalid policy stops every later run once it is merged, so no policy may let it through.
	add("", true, invalid(c.HeadPolicy)...)

	var results []report.Result
	for _, pair := range c.Targets {
		head := *pair.Head
		var worse []report.Objection
		if pair.Base != nil {
			fixed, added := unmatched(breaches(&pair.Base.Result), breaches(&head.Result))
			added = slices.DeleteFunc(added, pair.overlooked)
			head.Change = describe(&pair.Base.Result, &head.Result, fixed)
			worse = append(regressions(pair.Base, &head, added), invalid(head.Invalid)...)
			add(head.Target, c.RegressionsBlock, worse...)
			add(head.Target, false, declines(&pair.Base.Result, &head.Result)...)
		}
		add(head.Target, true, shortfalls(&head.Result, worse)...)
		results = append(results, head.Result)
	}

	rank := map[bool]int{true: 0, false: 1}
	slices.SortStableFunc(objections, func(a, b report.Objection) int { return cmp.Compare(rank[a.Blocks], rank[b.Blocks]) })
	return report.Gate{Passed: len(objections) == 0 || !objections[0].Blocks, Objections: objections}, results
}

func repeats(a, b report.Objection) bool {
	shareable := a.Kind == report.NewViolation || a.Kind == report.InvalidFile
	return shareable && a.Kind == b.Kind && a.Target != b.Target && a.Message == b.Message && slices.Equal(a.Locations, b.Locations)
}

func invalid(err error) []report.Objection {
	if err == nil {
		return nil
	}
	o := report.Objection{Kind: report.InvalidFile, Title: "A file under `.stripes/` is invalid.", Message: report.Quote(err.Error())}
	if mistake, ok := errors.AsType[*tomlfile.Error](err); ok {
		o.Message, o.Locations = report.Quote(mistake.Message), []report.Location{{Path: mistake.Path, Line: mistake.Line}}
	}
	return []report.Objection{o}
}
