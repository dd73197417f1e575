package checks

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stripes/stripes/internal/facts/docs"
	"github.com/stripes/stripes/internal/facts/selfdesc"
	"github.com/stripes/stripes/internal/project"
	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

// questions holds the reading of each of the ladder's facts. A fact without one is unknown.
var questions = map[scoring.FactID]func(*Subject) scoring.Fact{
	scoring.PromptsVersioned:   linked(promptsVersioned),
	scoring.ToolsCatalogued:    linked(toolsCatalogued),
	scoring.CredentialsScoped:  linked(credentialsScoped),
	scoring.EvalsRepeated:      evalsRepeated,
	scoring.EvalsVerified:      evalsVerified,
	scoring.GatesOwned:         linked(gatesOwned),
	scoring.ThreatModelCurrent: threatModelCurrent,
	scoring.RetirementRecorded: retirementRecorded,
	scoring.ComponentsExpire:   componentsExpire,
	scoring.RunReproducible:    linked(runReproducible),
	scoring.ModelRecorded:      linked(modelRecorded),
	scoring.TargetsChecked:     linked(targetsChecked),
	scoring.EgressDenied:       egressDenied,
	scoring.TracesRedacted:     linked(tracesRedacted),
	scoring.CostCompared:       costCompared,
}

// ladderFacts answers the questions. A declaration stands only where the repository does not show the fact.
func (s *Subject) ladderFacts() scoring.Facts {
	answers := scoring.Facts{}
	for id, question := range questions {
		answers[id] = question(s)
	}
	self := s.Project.Self
	for id, declared := range self.Declared {
		if answers[id].Truth != scoring.Yes {
			answers[id] = answer(scoring.Known(*declared.Holds), self.At("declared", string(id)), "Declared, not found, on the word of `%s`.", declared.Source)
		}
	}
	return answers
}

// answer is a fact with its reason. at may have no path.
func answer(truth scoring.Truth, at report.Location, reason string, args ...any) scoring.Fact {
	fact := scoring.Fact{Truth: truth, Reason: fmt.Sprintf(reason, args...)}
	if at.Path != "" {
		fact.Locations = []report.Location{at}
	}
	return fact
}

// linked is for a question that needs the agent's code to have been read.
func linked(question func(*Subject) scoring.Fact) func(*Subject) scoring.Fact {
	return func(s *Subject) scoring.Fact {
		if !s.Agent.Found {
			return answer(scoring.Unknown, report.Location{}, "%s", s.unread)
		}
		return question(s)
	}
}

func evalsRepeated(s *Subject) scoring.Fact {
	const enough = 5
	switch e := s.mostRepeated(); {
	case e.Path == "":
		return answer(scoring.No, report.Location{}, "There is no eval suite.")
	case e.Repeats <= 1:
		return answer(scoring.No, e.Runner, "`%s` is not set to repeat its cases.", e.Path)
	default:
		return answer(scoring.Known(e.Repeats >= enough), e.RepeatsAt, "`%s` runs each case %d times.", e.Path, e.Repeats)
	}
}

func evalsVerified(s *Subject) scoring.Fact {
	for _, e := range s.suites() {
		if e.Verifier.Path != "" {
			return answer(scoring.Yes, e.Verifier, "`%s` grades each result apart from the agent.", e.Path)
		}
	}
	return answer(scoring.No, report.Location{}, "No eval suite has a grader or an assertion.")
}

func threatModelCurrent(s *Subject) scoring.Fact {
	p := s.Project
	model, ok := threatModel(p)
	if !ok {
		return answer(scoring.No, report.Location{}, "There is no threat model.")
	}
	if p.Self.Path == "" {
		return answer(scoring.No, model, "There is a threat model, but no tool catalogue for it to follow.")
	}
	modelChanged, modelKnown := p.LastChange(model.Path)
	catalogueChanged, catalogueKnown := p.LastChange(p.Self.Path)
	switch {
	case !modelKnown || !catalogueKnown:
		return answer(scoring.Unknown, model, "The history that would date the threat model and the catalogue is out of reach.")
	case modelChanged.Before(catalogueChanged):
		return answer(scoring.No, model, "The threat model last changed on %s, before the catalogue did on %s.",
			modelChanged.Format(time.DateOnly), catalogueChanged.Format(time.DateOnly))
	}
	return answer(scoring.Yes, model, "The threat model last changed on %s, no earlier than the catalogue.", modelChanged.Format(time.DateOnly))
}

// threatModel finds the document that agent.toml names, or a document or section of that title, with some prose in it.
func threatModel(p *project.Project) (report.Location, bool) {
	const fewestSentences = 2
	named := path.Join(p.Target, p.Self.ThreatModel)
	documents := slices.Concat(p.Docs(func(name string) bool { return name == named }), p.DocsNamed("threat", "security"), p.Readmes())
	for _, d := range documents {
		text := sentences([]project.Doc{d}, func(d project.Doc, b docs.Block) bool { return d.Path == named || about(d, b, docs.Threats) })
		if len(text) >= fewestSentences {
			return text[0].at, true
		}
	}
	return report.Location{}, false
}

func retirementRecorded(s *Subject) scoring.Fact {
	const twoQuarters = 6
	self, now := s.Project.Self, s.Project.Date()
	for i, r := range self.Retired {
		at, date := self.At("retired", strconv.Itoa(i)), r.Date.AsTime(time.UTC)
		switch {
		case !strings.ContainsAny(r.Measurement, "0123456789"):
			// Words without a figure are no measurement.
		case now.IsZero():
			return answer(scoring.Unknown, at, "There is no commit by which to date the retirement of `%s`.", r.Name)
		case !date.Before(now.AddDate(0, -twoQuarters, 0)) && date.Before(now.AddDate(0, 0, 1)):
			return answer(scoring.Yes, at, "`%s` was retired on %s, with a measurement.", r.Name, r.Date)
		}
	}
	return answer(scoring.No, self.At("retired"), "`%s` records no measured retirement in the last two quarters.", selfdesc.Path)
}

func componentsExpire(s *Subject) scoring.Fact {
	self := s.Project.Self
	if len(self.Components) == 0 {
		return answer(scoring.No, self.At("components"), "`%s` lists no components.", selfdesc.Path)
	}
	for _, name := range slices.Sorted(maps.Keys(self.Components)) {
		if c := self.Components[name]; blank(c.ValidatedAgainst, c.RetireWhen) {
			return answer(scoring.No, self.At("components", name), "`%s` lacks the model that it was validated against, or when it retires.", name)
		}
	}
	return answer(scoring.Yes, self.At("components"), "Each component states its model and when it retires.")
}

func costCompared(s *Subject) scoring.Fact {
	self, models := s.Project.Self, map[string]string{}
	for i, cost := range self.Costs {
		if other, ok := models[cost.Tasks]; ok && !strings.EqualFold(other, cost.Model) {
			return answer(scoring.Yes, self.At("costs", strconv.Itoa(i)), "The cost of `%s` is recorded for `%s` and `%s`.", cost.Tasks, other, cost.Model)
		}
		models[cost.Tasks] = cost.Model
	}
	return answer(scoring.No, self.At("costs"), "`%s` records the cost of no task set on two models.", selfdesc.Path)
}

// blank reports whether any of the values is empty.
func blank(values ...string) bool {
	return slices.ContainsFunc(values, func(value string) bool { return strings.TrimSpace(value) == "" })
}
