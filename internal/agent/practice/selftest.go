package practice

import (
	"path"
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/agent/flow"
	"github.com/stripes/stripes/internal/facts/code"
)

// isMainGuard reports whether a branch is Python's `if __name__ == "__main__"`.
func isMainGuard(n *code.If) bool {
	test, ok := n.Cond.(*code.Binary)
	return ok && test.Op == code.Eq && last(test.L) == "__name__"
}

// guarded reads the body of a main guard as a function without a definition.
func (w *walker) guarded(n *code.If) {
	outer := w.fn
	w.fn = &function{path: w.path, outer: outer, guard: n}
	w.functions = append(w.functions, w.fn)
	code.WalkAll(n.Then, w.visit)
	w.fn = outer
	code.WalkAll(n.Else, w.visit)
}

// isSelfTest reports whether a main guard only tries out a module that others import: it reaches no model and opens no server.
func (s *Survey) isSelfTest(f *function, walkers []*walker) bool {
	module := strings.TrimSuffix(path.Base(f.path), ".py")
	if !slices.ContainsFunc(walkers, func(w *walker) bool { return w.imports[module] && w.path != f.path }) {
		return false
	}
	works := slices.ContainsFunc(f.marks, func(m Mark) bool {
		return m.Kind == Listen || m.Kind == Loopback || m.Kind == Exposed || m.Kind == Chat
	}) ||
		slices.ContainsFunc(s.trace.Calls, func(c flow.ModelCall) bool { return c.Path == f.path && c.Line >= f.guard.Line() })
	s.reach(f, nearby, func(callee *function) { works = works || s.trace.Parts[callee.def] != 0 })
	return !works
}
