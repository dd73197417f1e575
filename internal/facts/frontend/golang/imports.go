package golang

import (
	"go/ast"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/stripes/stripes/internal/facts/code"
)

// imports works out the names of imported packages, which an import path only suggests.
type imports struct {
	// guessed are the imports without an alias.
	guessed []guessedImport
	// packages are the names under which something is imported.
	packages nameSet
	// qualifiers are the names that stand before a dot, and declared those that the file defines.
	qualifiers, declared nameSet
}

type guessedImport struct {
	name *code.Name
	path string
}

type nameSet map[string]bool

func (s *nameSet) add(name string) {
	if *s == nil {
		*s = nameSet{}
	}
	(*s)[name] = true
}

func (l *lowerer) importSpec(spec *ast.ImportSpec) code.Node {
	pos := l.pos(spec)
	path, _ := strconv.Unquote(spec.Path.Value)
	imported := &code.Import{Pos: pos, Module: path}
	name := l.Name(pos, usualName(path))
	switch {
	case spec.Name == nil:
		l.guessed = append(l.guessed, guessedImport{name, path})
	case spec.Name.Name == ".":
		imported.Member = "*"
		return imported
	case spec.Name.Name == "_":
		return imported
	default:
		name.ID = spec.Name.Name
	}
	l.packages.add(name.ID)
	return l.Assign(pos, name, imported, true)
}

// usualName guesses a package's name from its import path.
func usualName(path string) string {
	elements := strings.Split(path, "/")
	name := elements[len(elements)-1]
	if len(elements) > 1 && isMajorVersion(name) {
		name = elements[len(elements)-2]
	}
	name, _, _ = strings.Cut(strings.TrimPrefix(strings.TrimPrefix(name, "go-"), "go."), ".")
	name = strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(name, "-golang"), "-go"), "-sdk")
	return strings.ReplaceAll(name, "-", "")
}

func isMajorVersion(s string) bool {
	return len(s) > 1 && s[0] == 'v' && strings.Trim(s[1:], "0123456789") == ""
}

// nameImports corrects the guesses that the file never uses. Go allows no unused import, so the real
// name is a qualifier that nothing declares: the one that the path spells, or else the only one left.
func (m *imports) nameImports() {
	const maxComparisons = 1 << 16
	unused := slices.DeleteFunc(m.guessed, func(g guessedImport) bool { return m.qualifiers[g.name.ID] })
	if len(unused) == 0 {
		return
	}
	free := slices.DeleteFunc(slices.Sorted(maps.Keys(m.qualifiers)), func(name string) bool {
		return m.declared[name] || m.packages[name] || ast.IsExported(name)
	})
	if len(unused)*len(free) > maxComparisons {
		return
	}
	unused = slices.DeleteFunc(unused, func(g guessedImport) bool {
		best := bestSpelled(g.path, free)
		if best >= 0 {
			g.name.ID = free[best]
			free = slices.Delete(free, best, best+1)
		}
		return best >= 0
	})
	if len(unused) == 1 && len(free) == 1 {
		unused[0].name.ID = free[0]
	}
}

// bestSpelled returns the index of the longest name that path spells after its host, or -1.
func bestSpelled(path string, names []string) int {
	_, path, _ = strings.Cut(strings.ToLower(path), "/")
	path = strings.ReplaceAll(path, "-", "")
	best := -1
	for i, name := range names {
		if len(name) > 1 && strings.Contains(path, name) && (best < 0 || len(name) > len(names[best])) {
			best = i
		}
	}
	return best
}
