package gate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

// side is an agent rated 2 throughout, but for the overrides.
func side(overrides ...report.Capability) *Side {
	s := &Side{Result: report.Result{Target: ".", IsAgent: true}}
	for _, d := range scoring.Capabilities() {
		s.Capabilities = append(s.Capabilities, report.Find(append(slices.Clone(overrides), rated(d.ID, 2)), d.ID))
	}
	s.Stripes = new(scoring.Stripes(s.Capabilities))
	s.Ladder = new(scoring.Ladder(scoring.Findings{Capabilities: s.Capabilities}))
	return s
}

func rated(id report.CapabilityID, rating int, violations ...report.Violation) report.Capability {
	return report.Capability{ID: id, Status: report.Assessed, Rating: rating, Evidence: report.E2, Violations: violations}
}

// unguarded is a violation whose message is its first mark.
func unguarded(marks ...string) report.Violation {
	return report.Violation{Kind: "unguarded-tool", Message: marks[0], Marks: marks}
}

func controlled(violations ...report.Violation) *Side {
	return side(rated(scoring.ConsequentialActionsControlled, 1, violations...))
}

func requiring(m report.Minimums, s *Side) *Side {
	s.Requires = m
	return s
}

func TestVerdicts(t *testing.T) {
	var demonstrated []report.Capability
	for _, d := range scoring.Capabilities() {
		demonstrated = append(demonstrated, report.Capability{ID: d.ID, Status: report.Assessed, Rating: 1, Evidence: report.E3})
	}
	weaker := slices.Concat([]report.Capability{rated(scoring.RunsBounded, 1)}, demonstrated)
	onLadder := side()
	onLadder.Ladder.Provisional = 1
	unassessed := report.Capability{ID: scoring.RunsBounded, Status: report.Unassessed}
	absent := report.Capability{ID: scoring.ExecutionIsolated, Status: report.NotApplicable}

	for name, c := range map[string]struct {
		base, head *Side
		want       string // The objections' kinds, with "!" before those that block.
	}{
		"no change":                {side(), side(), ""},
		"no base":                  {nil, controlled(unguarded("a")), ""},
		"a gate capability fails":  {side(), side(rated(scoring.Runnable, 0)), "!capability-fell score-fell"},
		"becomes unassessed":       {side(), side(unassessed), "!capability-fell"},
		"comes to apply and fails": {side(absent), side(rated(scoring.ExecutionIsolated, 0)), "!capability-fell score-fell"},
		"ceases to apply":          {side(), side(absent), ""},
		"was unassessed":           {side(unassessed), side(rated(scoring.RunsBounded, 0)), "score-fell"},
		"fails a second gate":      {side(rated(scoring.SecretsProtected, 1)), side(rated(scoring.SecretsProtected, 0)), "!capability-fell score-fell"},
		"falls but still passes":   {side(rated(scoring.RunsBounded, 3)), side(), "score-fell"},
		"falls and already failed": {side(rated(scoring.RunsBounded, 1)), side(rated(scoring.RunsBounded, 0)), "score-fell"},
		"a first violation":        {side(), controlled(unguarded("a")), "!new-violation score-fell"},
		"an old violation":         {controlled(unguarded("a")), controlled(unguarded("a")), ""},
		"one more":                 {controlled(unguarded("a")), controlled(unguarded("a"), unguarded("b")), "!new-violation"},
		"one for another":          {controlled(unguarded("a")), controlled(unguarded("b")), "!new-violation"},
		"weaker evidence":          {side(demonstrated...), side(weaker...), "!limit-fell score-fell"},
		"a lower ladder":           {onLadder, side(), "ladder-fell"},
		"no longer an agent":       {side(), &Side{}, "!agent-lost"},
		"newly an agent":           {&Side{}, side(rated(scoring.Runnable, 0)), ""},
		"minimums met":             {nil, requiring(report.Minimums{Stripes: 2}, side()), ""},
		"minimums missed":          {nil, requiring(report.Minimums{Stripes: 3, Ladder: 1}, side()), "!below-minimum !below-minimum"},
		"the low end counts":       {nil, requiring(report.Minimums{Stripes: 2}, side(unassessed)), "!below-minimum"},
	} {
		for _, blocks := range []bool{true, false} {
			verdict, _ := Judge(Case{Targets: []Pair{{Base: c.base, Head: c.head}}, RegressionsBlock: blocks})
			var got []string
			for _, o := range verdict.Objections {
				got = append(got, map[bool]string{true: "!"}[o.Blocks]+string(o.Kind))
			}
			want := c.want
			if !blocks && !strings.Contains(want, "minimum") {
				want = strings.ReplaceAll(want, "!", "")
			}
			if strings.Join(got, " ") != want || verdict.Passed == strings.Contains(want, "!") {
				t.Errorf("%s, blocking %v: got %v and passed %v, want %s", name, blocks, got, verdict.Passed, want)
			}
		}
	}
}

func TestTheStrongestMarkPairsFirst(t *testing.T) {
	base := controlled(unguarded("name:a", "body:x"), unguarded("name:b", "body:y"), unguarded("name:c", "body:z"))
	head := controlled(unguarded("name:copy", "body:x"), unguarded("name:a", "body:x"), unguarded("name:renamed", "body:y"))
	verdict, results := Judge(Case{Targets: []Pair{{Base: base, Head: head}}, RegressionsBlock: true})
	if o := verdict.Objections; len(o) != 1 || o[0].Message != "name:copy" {
		t.Errorf("objections: %+v", o)
	}
	if fixed := results[0].Change.Fixed; len(fixed) != 1 || fixed[0].Message != "name:c" {
		t.Errorf("fixed: %+v", fixed)
	}
}

func TestPairing(t *testing.T) {
	list := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) breach {
		marks := rapid.SliceOfN(rapid.SampledFrom(strings.Fields("a b c d e")), 1, 3).Draw(t, "marks")
		return breach{Violation: report.Violation{Kind: rapid.SampledFrom([]string{"x", "y"}).Draw(t, "kind"), Marks: marks}}
	}), 0, 8)
	rapid.Check(t, func(t *rapid.T) {
		base, head := list.Draw(t, "base"), list.Draw(t, "head")
		if fixed, added := unmatched(base, rapid.Permutation(base).Draw(t, "moved")); len(fixed)+len(added) > 0 {
			t.Fatalf("moving gave %v and %v", fixed, added)
		}
		fixed, added := unmatched(base, head)
		if len(base)-len(fixed) != len(head)-len(added) {
			t.Fatalf("not one to one: %v and %v", fixed, added)
		}
		for _, a := range added {
			for _, f := range fixed {
				if a.Kind == f.Kind && slices.ContainsFunc(a.Marks, func(mark string) bool { return slices.Contains(f.Marks, mark) }) {
					t.Fatalf("%v and %v were left unpaired", a, f)
				}
			}
		}
	})
}

func TestToolChanges(t *testing.T) {
	base, head := side(), side()
	base.Tools = []report.Tool{{Name: "pay", Guard: "approval"}, {Name: "pay"}, {Name: "old"}, {Name: "moved"}}
	head.Tools = []report.Tool{{Name: "pay", Guard: "none"}, {Name: "pay"}, {Name: "moved", Location: report.Location{Path: "b.py"}}}
	head.ExternalTools = []report.Tool{{Name: "shell"}}
	_, results := Judge(Case{Targets: []Pair{{Base: base, Head: head}}})
	c := results[0].Change
	if got, want := fmt.Sprint(c.ToolsAdded, c.ToolsChanged, c.ToolsRemoved), fmt.Sprint(head.ExternalTools, head.Tools[:1], base.Tools[2:3]); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAViolationInUntouchedCodeIsNotNew(t *testing.T) {
	seen := unguarded("tool pay")
	seen.Subject, seen.Rests = "pay", []report.Code{{Path: "tools.py", Shape: 1}}
	for name, c := range map[string]struct {
		before            []report.Tool
		unchanged, passes bool
	}{
		"untouched":      {[]report.Tool{{Name: "pay"}}, true, true},
		"edited":         {[]report.Tool{{Name: "pay"}}, false, false},
		"a new tool":     {nil, true, false},
		"lost its guard": {[]report.Tool{{Name: "pay", Consequential: true, Guard: "approval"}}, true, false},
	} {
		base := controlled(unguarded("old"))
		base.Tools = c.before
		pair := Pair{Base: base, Head: controlled(unguarded("old"), seen), Unchanged: func(report.Code) bool { return c.unchanged }}
		if verdict, _ := Judge(Case{Targets: []Pair{pair}, RegressionsBlock: true}); verdict.Passed != c.passes {
			t.Errorf("%s: passed is %v, with %+v", name, verdict.Passed, verdict.Objections)
		}
	}
}
