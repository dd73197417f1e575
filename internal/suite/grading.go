package suite

import (
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/agent/words"
	"github.com/stripes/stripes/internal/facts/code"
)

// graderNames are the arguments by which frameworks are given graders, and gradeWords name a project's own.
var (
	graderNames = strings.Fields("scorer scorers scores evaluators metrics")
	gradeWords  = strings.Fields("score judge grade grader verify evaluate evaluator check compare expect")
)

var (
	// verdicts are counted, and measures are worked out from the counts. A timing has neither.
	verdicts = words.Of("passed correct resolved solved score scores")
	measures = words.Of("accuracy acc recall precision f1 pass correct score")
	judging  = words.Of("judge grade grader scorer")
	// truths are the fields of a case that can only be what it should come to.
	truths = words.Of("groundtruth gold goldanswer trueanswer correctanswer referenceanswer expectedanswer expectedoutput")
	// answers are that too, where they are looked up in a record.
	answers = words.Of("answer answers finalanswer expected")
)

// grading notes the pieces of a runner whose cases and grader may be in other files.
func (s *source) grading(n code.Node) {
	switch n := n.(type) {
	case *code.Assign:
		name := fieldName(n.Target)
		if n.Update && verdicts.Any(name) || measures.Any(name) && code.Holds(divides, n.Value) {
			first(&s.tallies, n)
		}
	case *code.Call:
		if name := usedName(n.Fn); judging.Any(name) && len(n.Args) > 0 {
			first(&s.tallies, n)
		} else if name == "get" && len(n.Args) > 0 {
			s.lookUp(n.Args[0].Value)
		}
	case *code.Index:
		s.lookUp(n.Key)
	case *code.Attr:
		if truths.Is(n.Name) {
			first(&s.truth, n)
		}
	}
}

func (s *source) lookUp(key code.Node) {
	if text, ok := key.(*code.Str); ok && (truths.Is(text.Value) || answers.Is(text.Value)) {
		first(&s.truth, key)
	}
}

// fieldName is the name of the variable, the field or the list that an assignment fills.
func fieldName(n code.Node) string {
	index, ok := n.(*code.Index)
	if !ok {
		return usedName(n)
	}
	if key, ok := index.Key.(*code.Str); ok {
		return key.Value
	}
	return fieldName(index.X)
}

func divides(n code.Node) bool {
	b, ok := n.(*code.Binary)
	return ok && b.Op == code.Div
}

// graded returns the first line on which something that grades is called, or 0.
func (s *source) graded() int {
	var names []string
	for name := range s.calls {
		lower := strings.ToLower(name)
		if slices.ContainsFunc(gradeWords, func(word string) bool { return strings.Contains(lower, word) }) && (lower != "evaluate" || s.hasGraders()) {
			names = append(names, name)
		}
	}
	if s.hasGraders() {
		names = append(names, "Task", "Dataset", "Eval", "evalite", "aevaluate", "evaluate_sync")
	}
	return s.called(names)
}

func (s *source) hasGraders() bool {
	return slices.ContainsFunc(graderNames, func(name string) bool { return s.names[name] || s.texts[name] })
}

// readsExpected reports whether the code takes up a case's expected outcome.
func (s *source) readsExpected() bool {
	for _, set := range []map[string]bool{s.names, s.texts} {
		for name, ok := range set {
			if key := plain(name); ok && key != "assert" && key != "target" && isCase([]string{"input", key}) {
				return true
			}
		}
	}
	return false
}
