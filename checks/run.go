package checks

import (
	"slices"

	"github.com/stripes/stripes/internal/agent"
	"github.com/stripes/stripes/internal/facts"
	"github.com/stripes/stripes/internal/project"
	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

// Outcome is all that the checks found about one project.
type Outcome struct {
	// IsAgent is true if the code drives or serves a model, or if a manifest shows that
	// code in a language without a front end does. Where is what shows it.
	IsAgent bool
	Where   []report.Location
	// Capabilities has all 40, in the order of scoring.Capabilities. Secrets are rated for any project.
	Capabilities         []report.Capability
	Tools, ExternalTools []report.Tool
	EvalSuites           []report.EvalSuite
	Notes                []report.Note
	// Facts are what the ladder reads besides the ratings.
	Facts scoring.Facts
}

// Subject is what the checks read.
type Subject struct {
	Project *project.Project
	Agent   *agent.Agent
	// Tools are those that the code defines, and ExternalTools those that it takes from elsewhere.
	Tools, ExternalTools []report.Tool
}

// Run rates the agent a, which was linked from p.
func Run(p *project.Project, a *agent.Agent) Outcome {
	s := &Subject{Project: p, Agent: a}
	s.Tools, s.ExternalTools = listTools(a)
	return Outcome{
		IsAgent:       a.Found,
		Where:         a.Where,
		Capabilities:  facts.Map(scoring.Capabilities(), s.rate),
		Tools:         s.Tools,
		ExternalTools: s.ExternalTools,
		Notes:         p.Notes(),
		Facts:         scoring.Facts{},
	}
}

func (s *Subject) rate(d scoring.Definition) report.Capability {
	check, ok := Find(d.ID)
	why := ""
	switch {
	case ok && (check.AnyLanguage || s.Agent.Found):
		return check.run(s)
	case !s.Agent.Found:
		why = "The code neither drives a model nor serves tools to one."
	default:
		why = "This version has no check for it."
	}
	return Check{ID: d.ID, Rate: func(*Subject) Result { return unassessed("%s", why) }}.run(s)
}

// home is what a rating cites when it is about something that is missing.
func (s *Subject) home() []report.Location {
	if len(s.Agent.Where) > 0 {
		return slices.Clone(s.Agent.Where[:1])
	}
	for _, f := range s.Project.Files {
		return []report.Location{{Path: f.Path, Line: 1}}
	}
	return []report.Location{}
}
