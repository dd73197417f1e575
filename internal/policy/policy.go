// Package policy reads .stripes/policy.toml, in which a repository sets its gate.
package policy

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/stripes/stripes/internal/tomlfile"
	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

// Path is where the policy lies, from the repository's root.
const Path = ".stripes/policy.toml"

// Policy is a repository's settings. The zero Policy is the defaults.
type Policy struct {
	// Exclude holds glob patterns, from the root, of files that are no part of any agent.
	Exclude []string `toml:"exclude"`
	Gate    Gate     `toml:"gate"`
	Targets []Target `toml:"target"`
}

// Gate is the [gate] table.
type Gate struct {
	MinStripes int `toml:"min-stripes"`
	MinLadder  int `toml:"min-ladder"`
	// Regressions is "fail", the default, or "warn".
	Regressions *string `toml:"regressions"`
}

// Target is one agent of a monorepo. Its minimums replace the gate's.
type Target struct {
	Path       string `toml:"path"`
	MinStripes *int   `toml:"min-stripes"`
	MinLadder  *int   `toml:"min-ladder"`
}

// Parse reads the policy in the file called name. isFolder says whether the same commit has
// a folder, as each target must be. Errors are of type *tomlfile.Error.
func Parse(name, text string, isFolder func(string) bool) (Policy, error) {
	p, keys, err := tomlfile.Decode[Policy](name, text)
	if err != nil {
		return Policy{}, err
	}
	for i, pattern := range p.Exclude {
		p.Exclude[i] = strings.TrimPrefix(path.Clean(pattern), "/")
		if p.Exclude[i] == "." || p.Exclude[i] == "" || !doublestar.ValidatePattern(p.Exclude[i]) {
			return Policy{}, keys.Errorf([]string{"exclude"}, `%q is not a glob pattern such as "legacy/**"`, pattern)
		}
	}
	if r := p.Gate.Regressions; r != nil && !strings.EqualFold(*r, "fail") && !strings.EqualFold(*r, "warn") {
		return Policy{}, keys.Errorf([]string{"gate", "regressions"}, `regressions is %q; the choices are "fail", "warn"`, *r)
	}
	if key, err := CheckMinimums(p.Minimums("")); err != nil {
		return Policy{}, keys.Errorf([]string{"gate", key}, "%v", err)
	}
	for i := range p.Targets {
		if key, err := p.settleTarget(i, isFolder); err != nil {
			return Policy{}, keys.Errorf([]string{"target", strconv.Itoa(i), key}, "%v", err)
		}
	}
	return p, nil
}

// settleTarget cleans a target's path. On a fault it also returns the key that holds it.
func (p *Policy) settleTarget(i int, isFolder func(string) bool) (key string, err error) {
	folder, err := Folder(p.Targets[i].Path)
	switch {
	case p.Targets[i].Path == "":
		return "path", fmt.Errorf("a target needs a path, such as %q", "agents/support")
	case err != nil:
		return "path", err
	case !isFolder(folder):
		return "path", fmt.Errorf("the target %q is not a folder of the repository", folder)
	case slices.Contains(p.Folders()[:i], folder):
		return "path", fmt.Errorf("the target %q is listed twice", folder)
	}
	p.Targets[i].Path = folder
	return CheckMinimums(p.Minimums(folder))
}

// Folder spells a target as reports do: with forward slashes, from the root, which is ".".
func Folder(target string) (string, error) {
	folder := path.Clean(strings.ReplaceAll(target, `\`, "/"))
	if !fs.ValidPath(folder) {
		return "", fmt.Errorf("the target %q is not a path from the repository's root", target)
	}
	return folder, nil
}

// CheckMinimums finds a minimum that is off its scale, and returns its key with the fault.
func CheckMinimums(m report.Minimums) (key string, err error) {
	for _, scale := range []struct {
		key        string
		value, top int
	}{{"min-stripes", m.Stripes, scoring.MaxStripes}, {"min-ladder", m.Ladder, scoring.MaxLadder}} {
		if scale.value < 0 || scale.value > scale.top {
			return scale.key, fmt.Errorf("%s is %d; it must be from 0 to %d", scale.key, scale.value, scale.top)
		}
	}
	return "", nil
}

// Folders lists the targets' paths.
func (p Policy) Folders() []string {
	var folders []string
	for _, t := range p.Targets {
		folders = append(folders, t.Path)
	}
	return folders
}

// Minimums returns the least levels that pass for the target in that folder.
func (p Policy) Minimums(folder string) report.Minimums {
	m := report.Minimums{Stripes: p.Gate.MinStripes, Ladder: p.Gate.MinLadder}
	if i := slices.Index(p.Folders(), folder); i >= 0 && folder != "" {
		if own := p.Targets[i].MinStripes; own != nil {
			m.Stripes = *own
		}
		if own := p.Targets[i].MinLadder; own != nil {
			m.Ladder = *own
		}
	}
	return m
}

// RegressionsBlock is false when the policy makes regressions warnings.
func (p Policy) RegressionsBlock() bool {
	return p.Gate.Regressions == nil || !strings.EqualFold(*p.Gate.Regressions, "warn")
}
