package assess

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/stripes/stripes/internal/gate"
	"github.com/stripes/stripes/internal/project"
)

// mappings reads the [shows] table, and keeps the tests that are still there.
func mappings(p *project.Project) map[string]gate.Mapping {
	all := map[string]gate.Mapping{}
	for id, tests := range p.Self.Shows {
		m := gate.Mapping{At: p.Self.At("shows", id)}
		for _, test := range tests {
			if hasTest(p, test) && !slices.Contains(m.Tests, test) {
				m.Tests = append(m.Tests, test)
			}
		}
		all[id] = m
	}
	return all
}

// hasTest looks for PATH or PATH::NAME, from the target or the root. A name may be a function,
// a class and its method, or a title in quotes; parameters in brackets are left off.
func hasTest(p *project.Project, test string) bool {
	parts := strings.Split(test, "::")
	text, ok := p.Text(path.Join(p.Target, parts[0]))
	if !ok {
		text, ok = p.Text(path.Clean(parts[0]))
	}
	for _, part := range parts[1:] {
		name, _, _ := strings.Cut(part, "[")
		ok = ok && strings.Contains(words(text), words(name))
	}
	return ok
}

// words leaves only the words of text, each between spaces, so that they match whole.
func words(text string) string {
	apart := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return " " + strings.Join(strings.FieldsFunc(text, apart), " ") + " "
}
