package project

import (
	"path"
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/facts/frontend"
	"github.com/stripes/stripes/internal/tree"
)

// findOwn lists the shipped source files or, if there are none, the examples and scripts.
func (p *Project) findOwn() []string {
	var shipped, spare, rest []string
	for _, f := range p.Files {
		switch {
		case f.Shared || !frontend.Supports(f.Path):
			continue
		case f.Role == tree.Shipped && !buildScript(p, f.Path):
			shipped = append(shipped, f.Path)
			continue
		case f.Role == tree.Example || f.Role == tree.Docs || f.Role == tree.Tooling && !hidden(f.Path):
			spare = append(spare, f.Path)
		}
		rest = append(rest, f.Path)
	}
	if len(shipped) == 0 {
		shipped = spare
	}
	// Beside a launcher or two, a folder of scripts is the program.
	if scripts := p.scripts(spare); len(shipped) <= maxLaunchers && len(scripts) > 2*len(shipped) {
		shipped = append(shipped, scripts...)
	}
	// A script is no mere tooling if it is the foremost way to start the program.
	if entries := p.Entries(); len(entries) > 0 {
		if f, ok := p.File(entries[0].Path); ok && f.Role == tree.Tooling && !hidden(f.Path) {
			shipped = append(shipped, f.Path)
		}
	}
	if p.base != nil {
		shipped = append(shipped, p.inherited(rest)...)
	}
	slices.Sort(shipped)
	return slices.Compact(shipped)
}

const maxLaunchers = 3

func (p *Project) scripts(files []string) []string {
	return slices.DeleteFunc(slices.Clone(files), func(name string) bool {
		f, _ := p.File(name)
		return f.Role != tree.Tooling
	})
}

// buildScript reports whether a file builds the target instead of being part of it.
func buildScript(p *Project, name string) bool { return name == path.Join(p.Target, "setup.py") }

func hidden(name string) bool { return strings.HasPrefix(name, ".") || strings.Contains(name, "/.") }

// inherited picks from files those that hold code which was the agent in the base:
// they are at the same path, or are new and hold most of a file that has gone.
func (p *Project) inherited(files []string) []string {
	var kept, added []string
	for _, name := range files {
		if _, own := slices.BinarySearch(p.base.Own(), name); own {
			kept = append(kept, name)
		} else if _, old := p.base.File(name); !old {
			added = append(added, name)
		}
	}
	if len(added) == 0 {
		return kept
	}
	var sizes []int
	origins := map[string][]int{}
	for _, name := range p.base.Own() {
		if _, stays := p.File(name); stays {
			continue
		}
		lines := p.base.distinctLines(name)
		for _, line := range lines {
			if len(origins[line]) < maxOrigins {
				origins[line] = append(origins[line], len(sizes))
			}
		}
		sizes = append(sizes, len(lines))
	}
	if len(sizes) == 0 {
		return kept
	}
	return append(kept, slices.DeleteFunc(added, func(name string) bool {
		lines, common := p.distinctLines(name), map[int]int{}
		for _, line := range lines {
			for _, origin := range origins[line] {
				// Half of either side: a file may be split, or merged into another, as it moves.
				if common[origin]++; 2*common[origin] > sizes[origin] || common[origin] >= fewLines && 2*common[origin] > len(lines) {
					return false
				}
			}
		}
		return true
	})...)
}

const (
	// maxOrigins keeps a line that every file has from making the search quadratic.
	maxOrigins = 32
	// fewLines is fewer than a piece of a program has, and more than two files share by chance.
	fewLines = 5
)

// distinctLines returns a file's lines without their indentation, less those too short to tell files apart.
func (p *Project) distinctLines(name string) []string {
	text, _ := p.Text(name)
	var lines []string
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); len(line) >= 8 {
			lines = append(lines, line)
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}
