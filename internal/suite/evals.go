package suite

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/facts"
	"github.com/stripes/stripes/internal/facts/docs"
	"github.com/stripes/stripes/internal/facts/frontend"
	"github.com/stripes/stripes/internal/facts/manifest"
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

// framework is a library for evals. A file runs a suite if it imports pkg and calls one of run.
type framework struct{ name, pkg, run string }

var frameworks = []framework{
	{"Inspect", "inspect_ai", "Task"},
	{"DeepEval", "deepeval", "assert_test evaluate evals_iterator"},
	{"LangSmith", "langsmith", "evaluate aevaluate log_outputs log_feedback logOutputs"},
	{"pydantic-evals", "pydantic_evals", "evaluate evaluate_sync"},
	{"Ragas", "ragas", "evaluate experiment"},
	{"Braintrust", "braintrust", "Eval EvalAsync"},
	{"Evalite", "evalite", "evalite"},
	{"Laminar", "@lmnr-ai/lmnr", "evaluate"},
	{"Laminar", "lmnr", "evaluate"},
	{"ADK", "google.adk.evaluation", "evaluate evaluate_eval_set"},
	{"Mastra", "@mastra/core/evals", "runEvals"},
	{"Strands Evals", "strands_evals", "run_evaluations"},
	{"vitest-evals", "vitest-evals", "describeEval"},
	{"Opik", "opik.evaluation", "evaluate"},
	{"Weave", "weave", "Evaluation"},
	{"Azure AI Evaluation", "azure.ai.evaluation", "evaluate"},
	{"Agno", "agno.eval", "AccuracyEval ReliabilityEval"},
	{"Scenario", "scenario", "JudgeAgent"},
}

// graderKeys are the arguments by which those frameworks are given graders, and gradeWords name a project's own.
var (
	graderNames = strings.Fields("scorer scorers scores evaluators metrics")
	gradeWords  = strings.Fields("score judge grade grader verify evaluate evaluator check compare expect")
)

// perFolder is how many source files, and how many data files, are read of one suite. Its first few show its form.
const perFolder = 24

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
	finder := finder{p, provided(p), declared(p)}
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

type finder struct {
	p *project.Project
	// provided holds the names of the project's own packages, and declared the frameworks that its manifests name.
	provided map[string]bool
	declared []framework
}

func provided(p *project.Project) map[string]bool {
	names := map[string]bool{}
	for _, m := range p.Manifests() {
		names[plain(m.Name)] = true
	}
	delete(names, "")
	return names
}

func declared(p *project.Project) []framework {
	return slices.DeleteFunc(slices.Clone(frameworks), func(f framework) bool {
		root := plain(strings.Split(f.pkg, ".")[0])
		return !slices.ContainsFunc(p.Manifests(), func(m project.Manifest) bool {
			return slices.ContainsFunc(m.Dependencies, func(d manifest.Dependency) bool { return strings.HasPrefix(root, plain(d.Name)) })
		}) && f.pkg != "langsmith" // It comes with LangChain.
	})
}

// candidates keeps the files that may be part of a suite.
func (f finder) candidates(files []project.File) []project.File {
	read := map[[2]string]int{}
	return slices.DeleteFunc(files, func(file project.File) bool {
		kind, home := "source", f.home(file.Path)
		switch {
		case isPromptfoo(file.Path):
			return false
		case isData(file.Path):
			kind = "data"
		case !frontend.Supports(file.Path):
			return true
		}
		if home == "" {
			return kind == "data" || file.Role == tree.Shipped && !strings.HasSuffix(file.Path, ".ipynb")
		}
		read[[2]string{home, kind}]++
		return read[[2]string{home, kind}] > perFolder
	})
}

// home returns the suite that a file's path puts it in, or "": the outermost folder named for evals,
// or else the file's folder if the file is named so.
func (f finder) home(name string) string {
	inner, ok := project.Below(f.p.Target, name)
	if !ok {
		inner = name
	}
	lower := strings.ToLower(inner)
	if !slices.ContainsFunc([]string{"eval", "bench", "golden", "llm", "scenario"}, func(word string) bool { return strings.Contains(lower, word) }) {
		return ""
	}
	at := len(name) - len(inner)
	parts := strings.Split(inner, "/")
	for i, part := range parts {
		words := docs.WordsOf(part)
		named := slices.ContainsFunc([]string{"eval", "evals", "evaluation", "evaluations", "evaluate", "evalset", "golden", "goldens"}, func(word string) bool {
			return strings.Contains(string(words), " "+word+" ")
		})
		if i == len(parts)-1 {
			if named {
				return path.Dir(name)
			}
		} else if named || tree.RoleOf(part+"/x") == tree.Eval || (part == "llm" || part == "scenarios") && tree.RoleOf(name[:at]+"x") == tree.Test {
			return name[:at+len(part)]
		}
		at += len(part) + 1
	}
	return ""
}

func (f finder) isFolderOfEvals(dir string) bool { return f.home(dir+"/x") != "" }

// part returns what one file adds to a suite. Its Path is empty if that is nothing.
func (f finder) part(file project.File) Eval {
	text, _ := f.p.Text(file.Path)
	home := f.home(file.Path)
	if !frontend.Supports(file.Path) {
		e := readData(file.Path, text)
		if e.Cases.Path != "" || e.Runner.Path != "" {
			e.Path = cmp.Or(home, file.Path)
		}
		return e
	}
	known := frameworks
	if home == "" {
		known = f.declared
	}
	mentioned := slices.DeleteFunc(slices.Clone(known), func(fw framework) bool { return !strings.Contains(text, fw.pkg) })
	// A library's own code and tests use it without evaluating any agent.
	if slices.ContainsFunc(mentioned, func(fw framework) bool { return f.provided[plain(fw.pkg)] }) && (file.Role != tree.Eval || f.provided[plain(home)]) ||
		home == "" && (len(mentioned) == 0 || !mentionsRun(text, mentioned)) {
		return Eval{}
	}
	return f.code(file, home, mentioned)
}

func mentionsRun(text string, mentioned []framework) bool {
	return slices.ContainsFunc(mentioned, func(fw framework) bool {
		return slices.ContainsFunc(strings.Fields(fw.run), func(run string) bool { return strings.Contains(text, run+"(") })
	})
}

func (f finder) code(file project.File, home string, mentioned []framework) Eval {
	s := read(f.p.Code(file.Path))
	at := func(line int) report.Location {
		if line == 0 {
			return report.Location{}
		}
		return report.Location{Path: file.Path, Line: line}
	}
	e := Eval{Path: home, Repeats: s.repeats, RepeatsAt: at(s.repeatsLine)}
	for _, fw := range mentioned {
		if line := s.called(strings.Fields(fw.run)); line > 0 && s.uses(fw.pkg) {
			// A framework is always handed cases, though they may be kept on its server.
			e.Path, e.Framework, e.Runner, e.Cases = cmp.Or(home, file.Path), fw.name, at(line), at(cmp.Or(s.cases, line))
			e.Verifier, e.runners = at(cmp.Or(s.graded(), s.asserts)), []string{file.Path}
			e.Fails = s.asserts > 0 || s.exits > 0 || fw.name == "ADK"
			return e
		}
	}
	// A file that only has such a name, and neither holds nor loads cases, evaluates nothing.
	if home == "" || !f.isFolderOfEvals(home) && file.Role != tree.Eval && !s.readsData() && s.cases == 0 {
		return Eval{}
	}
	e.Cases = at(s.cases)
	if grades := cmp.Or(s.graded(), s.asserts, s.compares); grades > 0 && s.readsExpected() {
		e.Runner, e.Verifier = at(grades), at(grades)
	}
	e.Fails, e.runners = s.asserts > 0 && file.Role == tree.Test || s.exits > 0 || s.calls["expect"] > 0, []string{file.Path}
	return e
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

func (s *source) readsData() bool {
	for text, short := range s.texts {
		if short && isData(text) {
			return true
		}
	}
	return false
}
