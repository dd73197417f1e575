package gate

import (
	"slices"

	"github.com/stripes/stripes/report"
)

// breach is a violation with the capability that it is listed under.
type breach struct {
	capability report.CapabilityID
	report.Violation
}

func breaches(r *report.Result) []breach {
	var all []breach
	for _, c := range r.Capabilities {
		for _, v := range c.Violations {
			all = append(all, breach{c.ID, v})
		}
	}
	return all
}

// unmatched pairs the violations of two commits, and returns those of each that have no partner.
// Every pair that shares a strong mark is made before any that shares only a weaker one,
// so a new violation that resembles an old one cannot take the old one's place.
func unmatched(base, head []breach) (fixed, added []breach) {
	type identity struct{ kind, mark string }
	depth := 0
	for _, b := range slices.Concat(base, head) {
		depth = max(depth, len(b.Marks))
	}
	paired, old := make([]bool, len(base)), make([]bool, len(head))
	bearers := map[identity][]int{}
	for rank := range depth {
		for i, b := range base {
			if rank < len(b.Marks) {
				id := identity{b.Kind, b.Marks[rank]}
				bearers[id] = append(bearers[id], i)
			}
		}
		for j, h := range head {
			for _, mark := range h.Marks[:min(rank+1, len(h.Marks))] {
				if old[j] {
					break
				}
				candidates := bearers[identity{h.Kind, mark}]
				if k := slices.IndexFunc(candidates, func(i int) bool { return !paired[i] }); k >= 0 {
					paired[candidates[k]], old[j] = true, true
				}
			}
		}
	}
	return without(base, paired), without(head, old)
}

func without(all []breach, drop []bool) []breach {
	var kept []breach
	for i, b := range all {
		if !drop[i] {
			kept = append(kept, b)
		}
	}
	return kept
}

// overlooked reports whether a violation was there in the base too, and only seen in the head: where not all code
// is followed, an unrelated change can shift what is. That never holds for a tool that is new, or that had a guard.
func (p Pair) overlooked(b breach) bool {
	if len(b.Rests) == 0 || slices.ContainsFunc(b.Rests, func(c report.Code) bool { return !p.Unchanged(c) }) {
		return false
	}
	if b.Kind != "unguarded-tool" && b.Kind != "host-execution" {
		return true
	}
	return slices.ContainsFunc(p.Base.Tools, func(t report.Tool) bool {
		if b.Kind == "host-execution" {
			return t.Name == b.Subject && !slices.Contains(t.Effects, "code")
		}
		return t.Name == b.Subject && !t.Consequential
	})
}
