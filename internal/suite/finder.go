package suite

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/facts/docs"
	"github.com/stripes/stripes/internal/facts/frontend"
	"github.com/stripes/stripes/internal/facts/manifest"
	"github.com/stripes/stripes/internal/project"
	"github.com/stripes/stripes/internal/tree"
	"github.com/stripes/stripes/report"
)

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

// perFolder and perSuite limit how many source files, and how many data files, are read. The first few show a suite's form.
const perFolder, perSuite = 12, 72

// finder reads single files for what they add to a suite.
type finder struct {
	p *project.Project
	// provided holds the names of the project's own packages, and declared the frameworks that its manifests name.
	provided map[string]bool
	// data maps the name of a data file to its path, and that of a folder to its first data file.
	data     map[string]string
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
		// What starts or grades a suite is read wherever it comes in the order.
		name := strings.ToLower(stem(file.Path))
		leads := slices.ContainsFunc([]string{"run", "main", "scor", "judge"}, func(word string) bool { return strings.Contains(name, word) })
		folder, suite := [2]string{path.Dir(file.Path), kind}, [2]string{home, "all " + kind}
		if read[folder]++; read[folder] > perFolder && !leads {
			return true
		}
		read[suite]++
		return read[suite] > perSuite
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
	named := f.namedCases(s)
	// A file that only has such a name, and neither holds nor loads cases, evaluates nothing.
	if home == "" || !f.isFolderOfEvals(home) && file.Role != tree.Eval && !s.readsData() && s.cases == 0 && named.Path == "" {
		return Eval{}
	}
	if file.Role == tree.Shipped && f.p.Depth(file.Path) > 1 && !s.texts["__main__"] && s.calls["main"] == 0 {
		return Eval{} // A module deep in the product, which nothing starts.
	}
	if inner, _ := project.Below(home, path.Dir(file.Path)+"/x"); tree.RoleOf(inner) == tree.Test || file.Role == tree.Test && f.mirrors(home) {
		return Eval{} // These test the code of a suite, or of a feature that has such a name.
	}
	e.Cases = cmp.Or(at(s.cases), named, at(s.calls["load_dataset"]))
	if grades := cmp.Or(s.graded(), s.asserts, s.compares); grades > 0 && s.readsExpected() {
		e.Runner, e.Verifier = at(grades), at(grades)
	}
	e.Fails, e.runners = s.asserts > 0 && file.Role == tree.Test || s.exits > 0 || s.calls["expect"] > 0, []string{file.Path}
	return e
}

func dataByName(files []project.File) map[string]string {
	data := map[string]string{}
	for _, f := range files {
		if isData(f.Path) && f.Role != tree.Docs {
			for _, name := range []string{path.Base(f.Path), path.Base(path.Dir(f.Path))} {
				data[name] = cmp.Or(data[name], f.Path)
			}
		}
	}
	delete(data, ".")
	return data
}

// namedCases finds cases in a file or folder that the code names.
func (f finder) namedCases(s *source) report.Location {
	var names []string
	for text, short := range s.texts {
		if name, ok := f.data[path.Base(text)]; ok && short {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	for _, name := range names[:min(len(names), perFolder)] {
		if text, _ := f.p.Text(name); readData(name, text).Cases.Path != "" {
			return report.Location{Path: name, Line: 1}
		}
	}
	return report.Location{}
}

// mirrors reports whether a folder of tests has the name of a folder of code outside the tests.
func (f finder) mirrors(home string) bool {
	folder := "/" + path.Base(home) + "/"
	return tree.RoleOf(home+"/x") == tree.Test && f.isFolderOfEvals(home) && slices.ContainsFunc(f.p.Files, func(file project.File) bool {
		return file.Role == tree.Eval && strings.Contains(file.Path, folder) && frontend.Supports(file.Path)
	})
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
