package checks

import (
	"cmp"
	"slices"

	"github.com/stripes/stripes/internal/agent/flow"
	"github.com/stripes/stripes/internal/agent/practice"
	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

func runReproducible(s *Subject) scoring.Fact {
	if s.modelless() {
		return answer(scoring.No, s.home()[0], "An MCP server holds no prompt and no model.")
	}
	models, instructions := s.models(), s.instructions()
	switch {
	case len(instructions) == 0:
		return answer(scoring.No, s.home()[0], "The repository holds no instructions for the model.")
	case len(models) == 0:
		return answer(scoring.No, s.home()[0], "The repository names no default model.")
	}
	return answer(scoring.Yes, models[0].at, "The prompt is in `%s`, and the default model is `%s`.", instructions[0].at.Path, models[0].name)
}

func modelRecorded(s *Subject) scoring.Fact {
	traced, _ := s.tracing()
	switch models, logged := s.models(), s.markedWhere(practice.Mark.Central, practice.LogModel); {
	case s.modelless():
		return answer(scoring.No, s.home()[0], "An MCP server does not know which model calls it.")
	case s.dated():
		return answer(scoring.Yes, models[0].at, "The default model, `%s`, is a dated snapshot.", models[0].name)
	case traced.live():
		return answer(scoring.Yes, traced.first(), "Model calls are traced.")
	case logged.live():
		return answer(scoring.Yes, logged.first(), "The model is written to the log.")
	}
	return answer(scoring.No, s.home()[0], "The model is no dated snapshot, and is neither logged nor traced.")
}

// targetsChecked does not count approval, which is a person's check and not the code's.
func targetsChecked(s *Subject) scoring.Fact {
	tools := s.actors()
	jailed := s.sites(flow.ListedTarget)
	for _, t := range tools {
		checked := slices.ContainsFunc(jailed, func(site flow.Site) bool { return site.Tool == t.Name })
		if slices.ContainsFunc(t.Actions, func(a flow.Action) bool { return !confined(a) && (a.Control != flow.Approved || !checked) }) {
			return answer(scoring.No, t.Location, "%s does not check its target in code.", actor(t))
		}
	}
	if len(tools) == 0 {
		return answer(scoring.Yes, s.home()[0], "No tool writes.")
	}
	return answer(scoring.Yes, cmp.Or(tools[0].Actions[0].ControlAt, tools[0].Location), "Code confines each tool that writes.")
}

func egressDenied(s *Subject) scoring.Fact {
	if policy, ok := s.egressPolicy(); ok {
		return answer(scoring.Yes, policy, "`%s` denies outbound traffic that it does not list.", policy.Path)
	}
	return answer(scoring.No, report.Location{}, "No network policy or Compose file denies outbound traffic.")
}

func tracesRedacted(s *Subject) scoring.Fact {
	if found := s.redaction(); found.live() {
		return answer(scoring.Yes, found.first(), "Secrets are redacted from what is recorded.")
	}
	return answer(scoring.No, report.Location{}, "Nothing redacts secrets from logs or traces.")
}
