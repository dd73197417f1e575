package policy

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stripes/stripes/internal/tomlfile"
	"github.com/stripes/stripes/report"
)

const full = `exclude = ["./legacy/", "/old/**"]

[gate]
min-stripes = 2
min-ladder = 1
regressions = "warn"

[[target]]
path = "./agents/support/"

[[target]]
path = 'agents\old'
min-stripes = 0
`

func parse(text string) (Policy, error) {
	return Parse(Path, text, func(folder string) bool { return strings.HasPrefix(folder, "agents/") })
}

func TestAFullPolicy(t *testing.T) {
	for name, text := range map[string]string{
		"plain":       full,
		"CRLF":        strings.ReplaceAll(full, "\n", "\r\n"),
		"letter case": strings.NewReplacer("[gate]", "[Gate]", "min-", "MIN-", "warn", "Warn").Replace(full),
	} {
		p, err := parse(text)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if !slices.Equal(p.Folders(), []string{"agents/support", "agents/old"}) ||
			!slices.Equal(p.Exclude, []string{"legacy", "old/**"}) || p.RegressionsBlock() ||
			p.Minimums("agents/support") != (report.Minimums{Stripes: 2, Ladder: 1}) ||
			p.Minimums("agents/old") != (report.Minimums{Ladder: 1}) {
			t.Errorf("%s: got %+v", name, p)
		}
	}
}

func TestAnEmptyPolicyBlocksRegressions(t *testing.T) {
	if p, err := parse(""); err != nil || !p.RegressionsBlock() || p.Minimums(".") != (report.Minimums{}) {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestTheDocumentedExample(t *testing.T) {
	page, err := os.ReadFile("../../docs/gate.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```toml")
	example, _, _ = strings.Cut(example, "```")
	if p, err := parse(example); err != nil || p.Minimums("agents/prototype") != (report.Minimums{Stripes: 1, Ladder: 1}) {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"[gate]\nmin_stripes = 2":                       `:2: unknown key "min_stripes"; the choices are min-stripes, min-ladder, regressions`,
		"min-stripes = 2":                               `:1: unknown key "min-stripes"; the choices are exclude, gate, target`,
		"[gate]\n\nmin-stripes = 8":                     ":3: min-stripes is 8; it must be from 0 to 7",
		"[gate]\nmin-ladder = -1":                       ":2: min-ladder is -1; it must be from 0 to 6",
		"[gate]\nmin-stripes = 'two'":                   ":2: gate.min-stripes must be a whole number",
		"[gate]\nregressions = 'ignore'":                `:2: regressions is "ignore"; the choices are "fail", "warn"`,
		"exclude = ['[']":                               `:1: "[" is not a glob pattern`,
		"exclude = ['']":                                `:1: "" is not a glob pattern`,
		"\n[[target]]":                                  ":2: a target needs a path",
		"[[target]]\npath = '../x'":                     `:2: the target "../x" is not a path from the repository's root`,
		"[[target]]\npath = 'gone'":                     `:2: the target "gone" is not a folder`,
		"[[target]]\npath = 'agents/a'\nmin-ladder = 7": ":3: min-ladder is 7",
		"[[target]]\npath = 'agents/a'\n[[target]]\npath = 'agents/a/'": `:4: the target "agents/a" is listed twice`,
		"[gate": ":1: ",
	} {
		if _, err := parse(text); err == nil || !strings.HasPrefix(err.Error(), Path+want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(full)
	f.Add("gate = { min-stripes = 1 }\ntarget = [{ path = 'agents/a' }]")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := parse(text)
		if err != nil {
			if mistake, ok := errors.AsType[*tomlfile.Error](err); !ok || mistake.Line < 1 {
				t.Fatalf("an error without a line: %v", err)
			}
			return
		}
		for _, folder := range append(p.Folders(), ".") {
			if _, err := CheckMinimums(p.Minimums(folder)); err != nil {
				t.Fatalf("accepted, but %v", err)
			}
		}
	})
}
