package syntax

import (
	"slices"

	"github.com/stripes/stripes/internal/facts/code"
)

// Operands lowers the children of nodes for a front end, which embeds it.
type Operands struct {
	// Lower is the front end's lowering of an expression. It is never given an absent Node.
	Lower func(Node) code.Node
}

// Operand lowers a child that n must have. One that a syntax error left out is Opaque.
func (o Operands) Operand(n, child Node) code.Node {
	if !child.Exists() {
		return &code.Opaque{Pos: n.Pos()}
	}
	return o.Lower(child)
}

// Field is the Operand that n holds under name.
func (o Operands) Field(n Node, name string) code.Node { return o.Operand(n, n.Field(name)) }

// Child is the Operand at position i among n's named children.
func (o Operands) Child(n Node, i int) code.Node { return o.Operand(n, n.Child(i)) }

// Optional lowers n, or returns nil if it is absent.
func (o Operands) Optional(n Node) code.Node {
	if !n.Exists() {
		return nil
	}
	return o.Lower(n)
}

// Children lowers every named child of n.
func (o Operands) Children(n Node) []code.Node {
	items := slices.Grow([]code.Node(nil), n.Count())
	for child := range n.Children {
		items = append(items, o.Lower(child))
	}
	return items
}
