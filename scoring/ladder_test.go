package scoring

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/stripes/stripes/report"
)

var ladderFacts = []FactID{
	RunReproducible, PromptsVersioned, ModelRecorded, ToolsCatalogued, CredentialsScoped, TargetsChecked, EgressDenied,
	EvalsRepeated, EvalsVerified, TracesRedacted, GatesOwned, ThreatModelCurrent, RetirementRecorded, ComponentsExpire, CostCompared,
}

func everything() Findings {
	f := Findings{Capabilities: synthetic(report.E2, report.E2), Facts: Facts{}}
	for _, id := range ladderFacts {
		f.Facts[id] = Fact{Truth: Yes}
	}
	return f
}

func TestReadingAloneShowsNoLevel(t *testing.T) {
	l := Ladder(everything())
	if l.Provisional != MaxLadder || l.Name != "Adaptive" || l.Shown != 0 || len(l.Criteria) != 18 || l.Next() != nil {
		t.Errorf("got %+v", l)
	}
}

func TestTheLadderIsCumulative(t *testing.T) {
	levels := []int{0, 0, 0, 1, 1, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5}
	for i, id := range ladderFacts {
		for _, truth := range []Truth{No, Unknown} {
			f := everything()
			f.Facts[id] = Fact{Truth: truth, Reason: "Because."}
			l := Ladder(f)
			next := l.Next()
			if l.Provisional != levels[i] || len(next) != 1 || next[0].Provisional != truth.String() || next[0].Reason != "Because." || next[0].Remedy == "" {
				t.Errorf("%s %v: level %d, next %+v", id, truth, l.Provisional, next)
			}
		}
	}
}

func TestRatingsAnswerCriteria(t *testing.T) {
	for c, want := range map[*report.Capability]int{
		new(rated(RunsBounded, 1, report.E2)):           2,
		new(unrated(RunsBounded, report.Unassessed)):    2,
		new(unrated(RunsBounded, report.NotApplicable)): MaxLadder,
		new(rated(EvalsGateChanges, 0, report.E2)):      3,
	} {
		f := everything()
		f.Capabilities = synthetic(report.E2, report.E2, *c)
		if got := Ladder(f).Provisional; got != want {
			t.Errorf("%+v: level %d, want %d", c, got, want)
		}
	}
}

func TestRulesFollowThreeValuedLogic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		truths := rapid.SliceOfN(rapid.SampledFrom([]Truth{No, Unknown, Yes}), 1, 6).Draw(t, "truths")
		f := Findings{Facts: Facts{}}
		var rules []Rule
		for i, truth := range truths {
			f.Facts[ladderFacts[i]] = Fact{Truth: truth}
			rules = append(rules, Rule{Fact: ladderFacts[i]})
		}
		n := rapid.IntRange(1, len(truths)).Draw(t, "n")
		slices.Sort(truths)
		got := []Truth{Rule{All: rules}.Evaluate(f).Truth, Rule{Any: rules}.Evaluate(f).Truth, Rule{Count: n, Of: rules}.Evaluate(f).Truth}
		if want := []Truth{truths[0], truths[len(truths)-1], truths[len(truths)-n]}; !slices.Equal(got, want) {
			t.Fatalf("all, any, %d of %v = %v, want %v", n, truths, got, want)
		}
	})
}
