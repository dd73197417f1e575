package suite

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/facts"
	"github.com/stripes/stripes/internal/project"
	"github.com/stripes/stripes/internal/tree"
	"github.com/stripes/stripes/report"
)

// Eval is an eval suite. A location has no path where the suite lacks that part.
type Eval struct {
	// Path is the suite's folder, or its one file.
	Path string
	// Framework is empty when the project runs the cases itself.
	Framework string
	// Cases have expected outcomes, Runner puts them to the agent, and Verifier grades what comes back.
	Cases, Runner, Verifier report.Location
	// Example marks a suite that is part of an example, and so evaluates that.
	Example bool
	// Fails is true when a bad result makes the runner exit with a failure.
	Fails bool
	// Repeats is how often each case is run, where RepeatsAt says so.
	Repeats   int
	RepeatsAt report.Location
	// Runs are the commands of CI that run it.
	Runs []project.Run

	// runners are its files that can be run.
	runners []string
}

// Complete reports whether the suite has both cases and a runner.
func (e Eval) Complete() bool { return e.Cases.Path != "" && e.Runner.Path != "" }

// Evals finds the project's eval suites, complete ones first.
func Evals(p *project.Project) []Eval {
	var files []project.File
	for _, f := range p.Files {
		if f.Role < tree.Generated && (!f.Shared || f.Role == tree.Eval) && (f.Path[0] != '.' || strings.HasPrefix(f.Path, ".github/")) {
			files = append(files, f)
		}
	}
	// The shallowest files of a suite are its runners.
	slices.SortStableFunc(files, func(a, b project.File) int { return cmp.Compare(p.Depth(a.Path), p.Depth(b.Path)) })
	finder := finder{p, provided(p), dataByName(files), declared(p)}
	files = finder.candidates(files)
	byPath := map[string]*Eval{}
	for _, part := range facts.Map(files, finder.part) {
		if part.Path != "" {
			byPath[part.Path] = merge(byPath[part.Path], part)
		}
	}
	var evals []Eval
	for _, name := range slices.Sorted(maps.Keys(byPath)) {
		if e := *byPath[name]; e.Framework != "" || e.Complete() || e.Cases.Path != "" && tree.RoleOf(e.Cases.Path) == tree.Eval {
			e.Example = inExample(p, e.Path)
			e.findRuns(p)
			evals = append(evals, e)
		}
	}
	if slices.ContainsFunc(evals, func(e Eval) bool { return e.Complete() && tree.RoleOf(e.Runner.Path) == tree.Eval }) {
		// Beside a suite in a folder of its own, tests that are named for evals test its runner.
		evals = slices.DeleteFunc(evals, func(e Eval) bool { return e.Framework == "" && !finder.isFolderOfEvals(e.Path) })
	}
	slices.SortStableFunc(evals, func(a, b Eval) int { return cmp.Compare(rank(b), rank(a)) })
	return evals
}

// inExample reports whether a suite lies in a folder of examples or docs that is not itself the agent.
func inExample(p *project.Project, name string) bool {
	inner, _ := project.Below(p.Target, name)
	first, _, _ := strings.Cut(inner, "/")
	role := tree.RoleOf(first + "/x")
	return (role == tree.Example || role == tree.Docs) && !slices.ContainsFunc(p.Own(), func(own string) bool { return within(path.Join(p.Target, first), own) })
}

func rank(e Eval) int {
	switch {
	case !e.Complete():
		return 0
	case e.Example:
		return 1
	default:
		return 2
	}
}

func merge(e *Eval, part Eval) *Eval {
	if e == nil {
		return &part
	}
	if e.Framework == "" && part.Framework != "" {
		e.Framework, e.Runner = part.Framework, part.Runner
	}
	e.Cases, e.Runner, e.Verifier = cmp.Or(e.Cases, part.Cases), cmp.Or(e.Runner, part.Runner), cmp.Or(e.Verifier, part.Verifier)
	e.Fails, e.runners = e.Fails || part.Fails, append(e.runners, part.runners...)
	if part.Repeats > e.Repeats {
		e.Repeats, e.RepeatsAt = part.Repeats, part.RepeatsAt
	}
	return e
}
