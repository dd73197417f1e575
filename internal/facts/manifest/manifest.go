// Package manifest reads the files that declare a project: its name, version, dependencies and commands.
package manifest

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// Ecosystem names a family of packages.
type Ecosystem string

// The ecosystems. Each is named for the language that a reader would know it by.
const (
	Python     Ecosystem = "Python"
	JavaScript Ecosystem = "JavaScript"
	Go         Ecosystem = "Go"
	Rust       Ecosystem = "Rust"
	JVM        Ecosystem = "Java or Kotlin"
	DotNet     Ecosystem = "C#"
	Ruby       Ecosystem = "Ruby"
	PHP        Ecosystem = "PHP"
	Swift      Ecosystem = "Swift"
	Dart       Ecosystem = "Dart"
	Elixir     Ecosystem = "Elixir"
)

var sourceExtensions = map[string]Ecosystem{
	".py": Python, ".ipynb": Python, ".js": JavaScript, ".mjs": JavaScript, ".cjs": JavaScript, ".jsx": JavaScript, ".ts": JavaScript,
	".mts": JavaScript, ".tsx": JavaScript, ".go": Go, ".rs": Rust, ".java": JVM, ".kt": JVM, ".cs": DotNet, ".rb": Ruby, ".php": PHP,
	".swift": Swift, ".dart": Dart, ".ex": Elixir,
}

// EcosystemOf returns the ecosystem of the source file at name, or "" if it is none.
func EcosystemOf(name string) Ecosystem { return sourceExtensions[strings.ToLower(path.Ext(name))] }

// Manifest is what one such file says.
type Manifest struct {
	Ecosystem                  Ecosystem
	Name, Version, Description string
	// Contact is an author's or maintainer's address, or where bugs are reported.
	Contact      string
	Dependencies []Dependency
	// Programs are what the project installs or serves.
	Programs []Program
	// Scripts maps the name of a task, such as npm's "start", to its shell script.
	Scripts map[string]string

	text string
}

// Dependency is a package that the project needs.
type Dependency struct {
	// Name is spelt as the file spells it. Compare by Key.
	Name  string
	Range Range
	// Optional marks what is not installed for ordinary use: development tools, extras, indirect modules.
	Optional bool
}

// Program is a named way into the code.
type Program struct {
	// Name is the command that it is installed as, if any.
	Name string
	// Path is a file, from the manifest's folder, or else Module is a dotted Python module.
	Path, Module, Symbol string
}

// format is one kind of manifest.
type format struct {
	// pattern matches the lower-case file name.
	pattern   string
	ecosystem Ecosystem
	read      func(m *Manifest, text string) error
}

var formats = []format{
	{"pyproject.toml", Python, readPyproject},
	{"*requirements*.txt", Python, readRequirements},
	{"requirements*.in", Python, readRequirements},
	{"setup.py", Python, readSetupScript},
	{"setup.cfg", Python, readSetupConfig},
	{"pipfile", Python, readPipfile},
	{"environment.y*ml", Python, readConda},
	{"langgraph.json", Python, readLangGraph},
	{"package.json", JavaScript, readPackageJSON},
	{"deno.json", JavaScript, readDeno},
	{"go.mod", Go, readGoMod},
	{"cargo.toml", Rust, readCargo},
	{"pom.xml", JVM, readMaven},
	{"build.gradle*", JVM, readCoordinates},
	{"libs.versions.toml", JVM, readCoordinates},
	{"*.[cf]sproj", DotNet, readNuGet},
	{"directory.packages.props", DotNet, readNuGet},
	{"gemfile", Ruby, readGems},
	{"*.gemspec", Ruby, readGems},
	{"composer.json", PHP, readComposer},
	{"package.swift", Swift, readSwift},
	{"pubspec.yaml", Dart, readPubspec},
	{"mix.exs", Elixir, readMix},
}

var extensions = []string{
	".toml", ".txt", ".in", ".py", ".cfg", "", ".yml", ".yaml", ".json", ".mod", ".xml", ".gradle", ".kts",
	".csproj", ".fsproj", ".props", ".gemspec", ".swift", ".exs",
}

// Format names the kind of manifest that the file at name is, or is "" if it is none.
func Format(name string) string {
	dir, base := path.Split(strings.ToLower(name))
	extension := path.Ext(base)
	if !slices.Contains(extensions, extension) || extension == ".py" && base != "setup.py" {
		return ""
	}
	if path.Base(dir) == "requirements" && extension == ".txt" {
		base = "requirements.txt"
	}
	for _, f := range formats {
		if ok, _ := path.Match(f.pattern, base); ok {
			return f.pattern
		}
	}
	return ""
}

// Parse reads text as the kind of manifest that Format gave. After an error, the manifest holds what was read.
func Parse(kind, text string) (*Manifest, error) {
	f := formats[slices.IndexFunc(formats, func(f format) bool { return f.pattern == kind })]
	m := &Manifest{Ecosystem: f.ecosystem, Scripts: map[string]string{}, text: text}
	err := f.read(m, text)
	slices.SortStableFunc(m.Dependencies, func(a, b Dependency) int { return strings.Compare(a.Name, b.Name) })
	slices.SortFunc(m.Programs, func(a, b Program) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Path, b.Path), cmp.Compare(a.Module, b.Module), cmp.Compare(a.Symbol, b.Symbol))
	})
	return m, err
}

// Line returns the line of the last of words, each sought after the one before. It is 1 if none is there.
func (m *Manifest) Line(words ...string) int {
	at := 0
	for _, word := range words {
		at += max(0, strings.Index(m.text[at:], word))
	}
	return 1 + strings.Count(m.text[:at], "\n")
}

// Needs returns the dependency on a package, preferring one that is not optional.
func (m *Manifest) Needs(name string) (found Dependency, ok bool) {
	key := Key(name)
	for _, d := range m.Dependencies {
		if len(d.Name) == len(name) && Key(d.Name) == key && (!ok || found.Optional && !d.Optional) {
			found, ok = d, true
		}
	}
	return found, ok
}

var separators = strings.NewReplacer("_", "-", ".", "-")

// Key is the form in which names of packages are compared.
func Key(name string) string { return separators.Replace(strings.ToLower(name)) }

func (m *Manifest) add(name string, r Range, optional bool) {
	m.Dependencies = append(m.Dependencies, Dependency{name, r, optional})
}
