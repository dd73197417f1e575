package project

import (
	"path"
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/facts"
	"github.com/stripes/stripes/internal/facts/shell"
	"github.com/stripes/stripes/internal/facts/workflow"
	"github.com/stripes/stripes/report"
)

// Run is one command that CI or a commit hook runs, or one action or hook that it uses.
type Run struct {
	// Location is the line of the workflow that runs it, directly or through tasks and scripts.
	report.Location
	// Command has no words if this is an action or a hook. Tolerated covers the step and the job too.
	shell.Command
	Uses string
	// Inputs holds the step's inputs and variables, each as NAME=VALUE.
	Inputs []string
	// Hook marks what runs before a commit instead of in CI.
	Hook bool
	// OnChange is true if it runs on pushes or pull requests, and Always if on every pull request.
	OnChange, Always bool
}

// Runs lists all that CI and commit hooks run.
func (p *Project) Runs() []Run { return p.runs() }

func (p *Project) findRuns() []Run {
	var names []string
	for _, f := range p.Files {
		if workflow.SystemOf(f.Path) != "" {
			names = append(names, f.Path)
		}
	}
	return slices.Concat(facts.Map(names, func(name string) []Run {
		w, err := p.Facts.Workflow(name)
		if err != nil {
			return nil
		}
		on := func(events ...string) bool {
			return slices.ContainsFunc(w.Events, func(event string) bool { return slices.Contains(events, event) })
		}
		pull := on("pull_request", "pull_request_target", "merge_group")
		if w.System != workflow.Hooks && !slices.ContainsFunc(w.Events, func(event string) bool { return event != "workflow_call" }) {
			return nil // It runs only where it is called.
		}
		return p.runsOf(name, Run{Hook: w.System == workflow.Hooks, OnChange: pull || on("push"), Always: pull && !w.Filtered}, map[string]bool{})
	})...)
}

// runsOf lists what one workflow runs when it is started as outer says.
func (p *Project) runsOf(name string, outer Run, seen map[string]bool) []Run {
	if seen[name] {
		return nil
	}
	seen[name] = true
	w, err := p.Facts.Workflow(name)
	if err != nil {
		return nil
	}
	var runs []Run
	for _, step := range w.Steps {
		if step.Disabled() {
			continue
		}
		r := outer
		r.Location, r.Uses, r.Inputs = report.Location{Path: name, Line: step.Line}, step.Uses, step.Inputs
		r.OnChange, r.Always = r.OnChange && !step.OnRequest(), r.Always && step.Condition == ""
		r.Tolerated = r.Tolerated || step.Tolerated
		if local, ok := strings.CutPrefix(step.Uses, "./"); ok {
			for _, called := range []string{local, path.Join(local, "action.yml"), path.Join(local, "action.yaml")} {
				runs = append(runs, p.runsOf(called, r, seen)...)
			}
		} else if step.Uses != "" {
			runs = append(runs, r)
		}
		for _, c := range p.Expand(step.Dir, step.Run) {
			inner := r
			inner.Command, inner.Location.Line = c, step.Line+c.Line
			inner.Tolerated = r.Tolerated || c.Tolerated || c.Piped && !step.Pipefail
			runs = append(runs, inner)
		}
	}
	return runs
}
