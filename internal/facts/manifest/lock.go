package manifest

import (
	"encoding/json"
	"path"
	"strings"
)

// Lock maps the Key of each locked package to its versions.
type Lock map[string][]string

// lockFormat is one kind of lock file. Tools write these, so most are read line by line, which is
// many times faster than decoding them. read is nil where no version is ever looked up.
type lockFormat struct {
	ecosystem Ecosystem
	read      func(l Lock, text string)
}

var lockFormats = map[string]lockFormat{
	"uv.lock":             {Python, readPackageTables},
	"poetry.lock":         {Python, readPackageTables},
	"pdm.lock":            {Python, readPackageTables},
	"pylock.toml":         {Python, readPackageTables},
	"pipfile.lock":        {Python, readPipfileLock},
	"requirements.lock":   {Python, readFrozen},
	"pixi.lock":           {Python, nil},
	"conda-lock.yml":      {Python, nil},
	"package-lock.json":   {JavaScript, readNpmLock},
	"npm-shrinkwrap.json": {JavaScript, readNpmLock},
	"pnpm-lock.yaml":      {JavaScript, readPnpmLock},
	"yarn.lock":           {JavaScript, readYarnLock},
	"bun.lock":            {JavaScript, readBunLock},
	"bun.lockb":           {JavaScript, nil},
	"deno.lock":           {JavaScript, nil},
	"go.sum":              {Go, nil},
	"cargo.lock":          {Rust, nil},
	"gradle.lockfile":     {JVM, nil},
	"packages.lock.json":  {DotNet, nil},
	"gemfile.lock":        {Ruby, nil},
	"composer.lock":       {PHP, nil},
	"package.resolved":    {Swift, nil},
	"pubspec.lock":        {Dart, nil},
	"mix.lock":            {Elixir, nil},
}

// LockFor returns the ecosystem whose lock file is at name, or "" if it is none.
func LockFor(name string) Ecosystem { return lockFormats[strings.ToLower(path.Base(name))].ecosystem }

// ParseLock reads the lock file at name. It returns nil for a format whose versions are not read.
func ParseLock(name, text string) Lock {
	read := lockFormats[strings.ToLower(path.Base(name))].read
	if read == nil {
		return nil
	}
	l := Lock{}
	read(l, text)
	return l
}

// Find returns the newest locked version of a dependency that its range allows.
func (l Lock) Find(d Dependency) (found string, ok bool) {
	var top version
	for _, text := range l[Key(d.Name)] {
		if v, _ := parseVersion(text); d.Range.Allows(text) && (!ok || top.below(v) || top == v && found < text) {
			found, top, ok = text, v, true
		}
	}
	return found, ok
}

func (l Lock) add(name, version string) {
	if version = strings.Trim(version, "\"' =\r\n"); name != "" && version != "" {
		l[Key(name)] = append(l[Key(name)], version)
	}
}

func readPackageTables(l Lock, text string) {
	name := ""
	for line := range strings.Lines(text) {
		if value, ok := strings.CutPrefix(line, "name = "); ok {
			name = strings.Trim(value, "\"'\r\n")
		} else if value, ok := strings.CutPrefix(line, "version = "); ok {
			l.add(name, value)
			name = ""
		}
	}
}

func readFrozen(l Lock, text string) {
	var m Manifest
	for line := range strings.Lines(text) {
		m.require(line, false)
	}
	for _, d := range m.Dependencies {
		l.add(d.Name, d.Range.pin)
	}
}

type lockedVersions map[string]struct{ Version string }

// A lock that does not decode locks nothing.
func readPipfileLock(l Lock, text string) {
	var lock struct{ Default lockedVersions }
	_ = json.Unmarshal([]byte(text), &lock)
	for name, entry := range lock.Default {
		l.add(name, entry.Version)
	}
}

func readNpmLock(l Lock, text string) {
	var lock struct{ Packages, Dependencies lockedVersions }
	_ = json.Unmarshal([]byte(text), &lock)
	for name, entry := range lock.Dependencies {
		l.add(name, entry.Version)
	}
	for place, entry := range lock.Packages {
		if _, name, ok := strings.Cut(place, "node_modules/"); ok && !strings.Contains(name, "node_modules/") {
			l.add(name, entry.Version)
		}
	}
}

// readPnpmLock reads keys such as "  ai@5.0.1:" and "  '/@scope/name@1.0.0(peer@2.0.0)':".
func readPnpmLock(l Lock, text string) {
	for line := range strings.Lines(text) {
		if key, ok := strings.CutPrefix(line, "  "); ok && !strings.HasPrefix(key, " ") {
			name, rest := splitAt(strings.TrimLeft(key, "'\"/"))
			l.add(name, rest[:max(0, strings.IndexAny(rest, "(:"))])
		}
	}
}

func readYarnLock(l Lock, text string) {
	name := ""
	for line := range strings.Lines(text) {
		if value, ok := strings.CutPrefix(line, "  version"); ok {
			l.add(name, strings.TrimPrefix(value, ":"))
		} else if line[0] != ' ' {
			name, _ = splitAt(strings.TrimPrefix(line, `"`))
		}
	}
}

// readBunLock reads entries such as `"ai": ["ai@5.0.1", ...]`.
func readBunLock(l Lock, text string) {
	for line := range strings.Lines(text) {
		if _, entry, ok := strings.Cut(line, `": ["`); ok {
			specifier, _, _ := strings.Cut(entry, `"`)
			l.add(splitAt(specifier))
		}
	}
}
