package checks

import (
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/facts/code"
	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

// registry is a service that keeps prompts. Code that imports pkg pulls one with one of calls.
type registry struct {
	pkg   string
	calls []string
}

var registries = []registry{
	{"langchain", []string{"hub.pull", "pull"}},
	{"langsmith", []string{"pull_prompt", "pullPrompt"}},
	{"langfuse", []string{"get_prompt", "getPrompt", "prompt.get"}},
	{"braintrust", []string{"load_prompt", "loadPrompt"}},
	{"promptlayer", []string{"templates.get"}},
	{"mlflow", []string{"load_prompt"}},
}

func promptsVersioned(s *Subject) scoring.Fact {
	for _, name := range s.Project.Own() {
		text, _ := s.Project.Text(name)
		for _, r := range registries {
			if !strings.Contains(text, r.pkg) || !slices.ContainsFunc(r.calls, func(call string) bool { return strings.Contains(text, call+"(") }) {
				continue
			}
			if line := r.unversioned(s.Project.Code(name)); line > 0 {
				return answer(scoring.No, report.Location{Path: name, Line: line}, "A prompt is pulled through `%s` without an exact version.", r.pkg)
			}
		}
	}
	return answer(scoring.Yes, s.home()[0], "No prompt is pulled from a registry without an exact version.")
}

// unversioned returns the line of the first pull that names no exact version, or 0.
func (r registry) unversioned(file *code.File) int {
	line, imported := 0, false
	if file == nil {
		return 0
	}
	code.WalkAll(file.Body, func(n code.Node) bool {
		switch n := n.(type) {
		case *code.Import:
			imported = imported || strings.Contains(n.Module, r.pkg)
		case *code.Call:
			callee := code.Dotted(n.Fn)
			if attr, ok := n.Fn.(*code.Attr); ok && callee == "" {
				callee = "." + attr.Name
			}
			pulls := slices.ContainsFunc(r.calls, func(call string) bool { return callee == call || call != "pull" && strings.HasSuffix(callee, "."+call) })
			if imported && pulls && line == 0 && len(n.Args) > 0 && !slices.ContainsFunc(n.Args, isVersion) {
				line = n.Line()
			}
		}
		return true
	})
	return line
}

// isVersion reports whether an argument picks one version: by keyword, by number, or by a hash or number that ends the name.
func isVersion(arg code.Arg) bool {
	switch value := arg.Value.(type) {
	case *code.Num:
		return arg.Name == "" || arg.Name == "version"
	case *code.Record:
		return slices.ContainsFunc(value.Fields, func(f code.Field) bool {
			key, ok := f.Key.(*code.Str)
			return ok && key.Value == "version"
		})
	case *code.Str:
		at := strings.LastIndexAny(value.Value, ":/")
		last := value.Value[at+1:]
		return arg.Name == "version" || at >= 0 && strings.ContainsAny(last, "0123456789") && strings.Trim(last, "0123456789abcdef") == ""
	}
	return arg.Name == "version"
}
