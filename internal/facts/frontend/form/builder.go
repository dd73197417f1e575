// Package form builds the parts of the neutral form that are the same in every language.
package form

import (
	"strconv"

	"github.com/stripes/stripes/internal/facts/code"
)

// Builder makes the nodes of one file. The zero Builder is ready for use.
type Builder struct {
	// ErrorLine is the first line given to Fail, or 0.
	ErrorLine int

	names   slab[code.Name]
	strs    slab[code.Str]
	attrs   slab[code.Attr]
	calls   slab[code.Call]
	assigns slab[code.Assign]
	args    slab[code.Arg]

	temporaries int
	targets     []jumpTarget
	caseEnds    map[*code.Break]bool
}

// slab hands out the commonest nodes from chunks that grow with the file.
type slab[T any] struct {
	free  []T
	chunk int
}

func (s *slab[T]) take(n int) []T {
	if len(s.free) < n {
		s.chunk = min(2*s.chunk+4, 128)
		s.free = make([]T, max(n, s.chunk))
	}
	taken := s.free[:n:n]
	s.free = s.free[n:]
	return taken
}

func (s *slab[T]) put(v T) *T {
	p := &s.take(1)[0]
	*p = v
	return p
}

// Fail records that the file could not be read in full at line. A line of 0 is no failure.
func (b *Builder) Fail(line int) {
	if line != 0 && (b.ErrorLine == 0 || line < b.ErrorLine) {
		b.ErrorLine = line
	}
}

// Name reads the variable id.
func (b *Builder) Name(pos code.Pos, id string) *code.Name {
	return b.names.put(code.Name{Pos: pos, ID: id})
}

// Str is a string literal.
func (b *Builder) Str(pos code.Pos, value string) *code.Str {
	return b.strs.put(code.Str{Pos: pos, Value: value})
}

// Attr is x.name.
func (b *Builder) Attr(pos code.Pos, x code.Node, name string) *code.Attr {
	return b.attrs.put(code.Attr{Pos: pos, X: x, Name: name})
}

// Call calls fn, with room to append the given number of arguments.
func (b *Builder) Call(pos code.Pos, fn code.Node, room int) *code.Call {
	call := b.calls.put(code.Call{Pos: pos, Fn: fn})
	if room > 0 {
		call.Args = b.args.take(room)[:0]
	}
	return call
}

// CallWith calls fn with positional arguments.
func (b *Builder) CallWith(pos code.Pos, fn code.Node, args ...code.Node) *code.Call {
	call := b.Call(pos, fn, len(args))
	for _, arg := range args {
		call.Args = append(call.Args, code.Arg{Value: arg})
	}
	return call
}

// Assign stores value in target.
func (b *Builder) Assign(pos code.Pos, target, value code.Node, local bool) *code.Assign {
	return b.assigns.put(code.Assign{Pos: pos, Target: target, Value: value, Local: local})
}

// Declare binds name in the current function.
func (b *Builder) Declare(pos code.Pos, name string, value code.Node) *code.Assign {
	return b.Assign(pos, b.Name(pos, name), value, true)
}

// Temporary returns a fresh name that no source file can spell.
func (b *Builder) Temporary() string {
	b.temporaries++
	return "%" + strconv.Itoa(b.temporaries)
}

// Reuse prepares x to be read more than once: first evaluates it, and again gives its value afterwards.
// Both are x if it is repeatable. Otherwise a temporary holds it, so that
// no call is made twice and nesting cannot make the form grow exponentially.
func (b *Builder) Reuse(x code.Node) (first, again code.Node) {
	if IsRepeatable(x) {
		return x, x
	}
	saved := b.Declare(code.Pos(x.Line()), b.Temporary(), x)
	return saved, saved.Target
}

// IsRepeatable reports whether x is small and has no effect, so that it may stand in several places.
func IsRepeatable(x code.Node) bool {
	const maxNodes = 16
	return fits(maxNodes, x) && !HasEffect(x)
}

// Subject prepares the subject of a switch, appending to out whatever must run before the cases.
func (b *Builder) Subject(out []code.Node, x code.Node) (_ []code.Node, subject code.Node) {
	first, again := b.Reuse(x)
	if first != again {
		out = append(out, first)
	}
	return out, again
}

// Update is "target op= value".
func (b *Builder) Update(pos code.Pos, target code.Node, op code.Op, value code.Node) *code.Assign {
	read := target
	switch t := target.(type) {
	case *code.Name:
	case *code.Attr:
		first, again := b.Reuse(t.X)
		read, target = b.Attr(t.Pos, first, t.Name), b.Attr(t.Pos, again, t.Name)
	case *code.Index:
		first, again := b.Reuse(t.X)
		firstKey, againKey := b.Reuse(t.Key)
		read, target = &code.Index{Pos: t.Pos, X: first, Key: firstKey}, &code.Index{Pos: t.Pos, X: again, Key: againKey}
	default:
		target = b.Name(pos, Blank)
	}
	assign := b.Assign(pos, target, &code.Binary{Pos: pos, Op: op, L: read, R: value}, false)
	assign.Update = true
	return assign
}

// Blank is the name that takes a value nobody reads.
const Blank = "_"

// Target returns x if a value can be stored in it, and otherwise the blank name.
func (b *Builder) Target(x code.Node) code.Node {
	switch x.(type) {
	case *code.Name, *code.Attr, *code.Index, *code.List, *code.Record:
		return x
	}
	return b.Name(code.Pos(x.Line()), Blank)
}

// HasEffect reports whether x holds a call, an assignment, a yield or a receive.
func HasEffect(x code.Node) bool {
	return code.Holds(func(n code.Node) bool {
		switch n.(type) {
		case *code.Call, *code.Assign, *code.Yield, *code.Receive:
			return true
		}
		return false
	}, x)
}

// fits reports whether nodes hold at most limit nodes in all.
func fits(limit int, nodes ...code.Node) bool {
	if len(nodes) > limit {
		return false
	}
	code.WalkAll(nodes, func(code.Node) bool {
		limit--
		return limit >= 0
	})
	return limit >= 0
}
