package project

import (
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/stripes/stripes/internal/facts/frontend"
	"github.com/stripes/stripes/internal/facts/manifest"
	"github.com/stripes/stripes/internal/tree"
)

// choose lists the files that are in the target, or shared with it.
func (p *Project) choose(options Options) []File {
	others := p.otherProjects(options.Targets)
	var files []File
	for _, name := range p.paths {
		if excluded(name, options.Excludes) {
			continue
		}
		if inner, ok := Below(p.Target, name); ok {
			files = append(files, File{Path: name, Role: tree.RoleOf(inner)})
		} else if !inAny(name, others) {
			files = append(files, File{Path: name, Role: tree.RoleOf(name), Shared: true})
		}
	}
	return files
}

// otherProjects returns the folders beside the target that are projects in their own right.
// If no one has listed them, they are those that hold a manifest or shipped code.
func (p *Project) otherProjects(targets []string) map[string]bool {
	others := map[string]bool{}
	if p.Target == "." {
		return others
	}
	for _, target := range targets {
		others[clean(target)] = true
	}
	if len(targets) == 0 {
		for _, name := range p.paths {
			if manifest.Format(name) == "" && !frontend.Supports(name) {
				continue
			}
			if branch, ok := p.branch(name); ok && tree.RoleOf(path.Join(path.Base(branch), path.Base(name))) == tree.Shipped {
				others[branch] = true
			}
		}
	}
	for dir := range Upward(p.Target) {
		delete(others, dir)
	}
	return others
}

// branch returns the folder in which the path to a file leaves the path to the target.
func (p *Project) branch(name string) (branch string, ok bool) {
	for dir := range Upward(path.Dir(name)) {
		if _, shared := Below(dir, p.Target+"/"); shared {
			return branch, ok && dir != p.Target
		}
		branch, ok = dir, true
	}
	return "", false
}

func inAny(name string, folders map[string]bool) bool {
	for dir := range Upward(path.Dir(name)) {
		if folders[dir] {
			return true
		}
	}
	return false
}

func excluded(name string, patterns []string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		return doublestar.MatchUnvalidated(clean(pattern), name) || doublestar.MatchUnvalidated(clean(pattern)+"/**", name)
	})
}

// Below returns name as seen from dir, if it lies under it.
func Below(dir, name string) (string, bool) {
	if dir == "." {
		return name, true
	}
	if len(name) <= len(dir) || name[len(dir)] != '/' || name[:len(dir)] != dir {
		return "", false
	}
	return name[len(dir)+1:], true
}

// Upward yields a folder and each folder above it, ending with ".".
func Upward(dir string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for at := dir; yield(at) && at != "."; {
			if slash := strings.LastIndexByte(at, '/'); slash > 0 {
				at = at[:slash]
			} else {
				at = "."
			}
		}
	}
}

// Depth is the number of folders between the target and a file: 0 in the target's own folder.
// For a shared file it is counted from the root, and is one more.
func (p *Project) Depth(name string) int {
	if inner, ok := Below(p.Target, name); ok {
		return strings.Count(inner, "/")
	}
	return strings.Count(name, "/") + 1
}
