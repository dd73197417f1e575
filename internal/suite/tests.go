package suite

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/facts/code"
	"github.com/stripes/stripes/internal/facts/frontend"
	"github.com/stripes/stripes/internal/facts/shell"
	"github.com/stripes/stripes/internal/project"
	"github.com/stripes/stripes/internal/tree"
	"github.com/stripes/stripes/report"
)

// Tests is what a project's tests amount to. A location has no path where there is no such test.
type Tests struct {
	// Any is a test file, and Asserting an assertion in one.
	Any, Asserting report.Location
	// OfAgent is an assertion in a file that uses Subject, which the agent's loop or tools are made of.
	OfAgent report.Location
	Subject string
	// InCI is a command that runs tests on changes, and can fail.
	InCI report.Location
}

// maxTests is how many test files are parsed. They are taken in the order of how much of the agent they mention.
const maxTests = 12

// FindTests looks for tests of the code in the files of core, where the agent's loop and tools are, or of the named tools.
func FindTests(p *project.Project, core, tools []string) Tests {
	var t Tests
	for _, r := range p.Runs() {
		if r.OnChange && !r.Tolerated && r.Intent() == shell.Test {
			t.InCI = cmp.Or(t.InCI, r.Location)
		}
	}
	owners := definitions(p, core)
	for _, name := range likeliest(p, core) {
		s := read(p.Code(name))
		t.Any = cmp.Or(t.Any, report.Location{Path: name, Line: 1})
		if s.asserts == 0 {
			continue
		}
		here := report.Location{Path: name, Line: s.asserts}
		t.Asserting = cmp.Or(t.Asserting, here)
		if subject, ok := s.subject(name, owners, tools); ok {
			t.OfAgent, t.Subject = here, subject
			break
		}
	}
	return t
}

// definitions maps each name that a file of core defines to that file.
func definitions(p *project.Project, core []string) map[string]string {
	owners := map[string]string{}
	for _, name := range core {
		file := p.Code(name)
		if file == nil {
			continue
		}
		for _, n := range file.Body {
			if assign, ok := n.(*code.Assign); ok {
				switch assign.Value.(type) {
				case *code.Func, *code.Class, *code.Call, *code.Record, *code.List:
					owners[code.Dotted(assign.Target)] = name
				}
			}
		}
	}
	delete(owners, "")
	return owners
}

// likeliest lists test files, those first whose names share most with the files of core.
func likeliest(p *project.Project, core []string) []string {
	stems := map[string]bool{"agent": true, "tool": true, "tools": true, "loop": true, "graph": true}
	dirs := map[string]bool{}
	for _, name := range core {
		stems[strings.ToLower(stem(name))], dirs[path.Dir(name)] = true, true
	}
	scores := map[string]int{}
	for _, f := range p.Files {
		if f.Role != tree.Test || !frontend.Supports(f.Path) || strings.HasPrefix(path.Base(f.Path), "_") || stem(f.Path) == "conftest" {
			continue
		}
		words := strings.FieldsFunc(strings.ToLower(stem(f.Path)), func(r rune) bool { return strings.ContainsRune("._-", r) })
		subject := strings.Join(slices.DeleteFunc(slices.Clone(words), func(w string) bool { return w == "test" || w == "spec" }), "_")
		scores[f.Path] = 0
		for _, clue := range []bool{
			tree.RoleOf(path.Base(f.Path)) == tree.Test, stems[subject], dirs[path.Dir(f.Path)],
			slices.ContainsFunc(words, func(w string) bool { return stems[w] }),
		} {
			if clue {
				scores[f.Path]++
			}
		}
	}
	names := slices.SortedFunc(maps.Keys(scores), func(a, b string) int { return cmp.Or(cmp.Compare(scores[b], scores[a]), cmp.Compare(a, b)) })
	return names[:min(len(names), maxTests)]
}

// subject returns a tool, or a definition of the agent's, that the test file at name uses.
func (s *source) subject(name string, owners map[string]string, tools []string) (string, bool) {
	for _, symbol := range slices.Sorted(maps.Keys(owners)) {
		if s.names[symbol] && s.reaches(name, owners[symbol]) {
			return symbol, true
		}
	}
	for _, tool := range tools {
		if s.calls[tool] > 0 || s.texts[tool] {
			return tool, true
		}
	}
	return "", false
}

// reaches reports whether a test can see a file's definitions: it is in the same Go package,
// or imports the file or a package around it.
func (s *source) reaches(test, file string) bool {
	if strings.HasSuffix(test, ".go") && path.Dir(test) == path.Dir(file) {
		return true
	}
	parts := strings.Split(strings.TrimSuffix(file, path.Ext(file)), "/")
	return slices.ContainsFunc(s.imports, func(module string) bool {
		words := strings.FieldsFunc(strings.TrimSuffix(strings.TrimSuffix(module, ".js"), ".ts"), func(r rune) bool { return r == '.' || r == '/' })
		return len(words) > 0 && slices.Contains(parts, words[len(words)-1])
	})
}
