package syntax

import "github.com/stripes/stripes/internal/facts/code"

// Kinds that every grammar has.
const (
	// Error is text that did not parse, or that is nested deeper than MaxDepth.
	Error   = "ERROR"
	Comment = "comment"
)

// Node is a place in a Tree. The zero Node is absent: it has no kind, text or children,
// so a path through a broken tree needs no check at each step.
type Node struct {
	tree  *Tree
	index uint32
}

// Exists reports whether the node is present.
func (n Node) Exists() bool { return n.tree != nil }

func (n Node) flat() flatNode {
	if n.tree == nil {
		return flatNode{}
	}
	return n.tree.nodes[n.index]
}

func (n Node) symbol() symbol {
	if n.tree == nil {
		return symbol{}
	}
	if id, symbols := int(n.tree.nodes[n.index].symbol), n.tree.grammar.symbols; id < len(symbols) {
		return symbols[id]
	}
	return symbol{Error, named}
}

// Kind returns the grammar's name for the node. A keyword or an operator is named by its text.
func (n Node) Kind() string { return n.symbol().kind }

// IsNamed reports whether the node is a rule of the grammar, and not a token or a comment.
func (n Node) IsNamed() bool { return n.symbol().role == named }

// FieldName returns the name under which the node's parent holds it, or "".
func (n Node) FieldName() string {
	if n.tree == nil {
		return ""
	}
	return n.tree.grammar.fields[n.tree.nodes[n.index].field]
}

// Pos returns the line on which the node starts.
func (n Node) Pos() code.Pos { return code.Pos(n.flat().line) }

// EndLine returns the line on which the node ends.
func (n Node) EndLine() int32 { return int32(n.flat().end_line) }

// Span returns the byte offsets of the node's start and end.
func (n Node) Span() (start, end int) {
	flat := n.flat()
	return int(flat.start), int(flat.end)
}

// Text returns the node's source.
func (n Node) Text() string {
	if n.tree == nil {
		return ""
	}
	start, end := n.Span()
	return n.tree.text[start:end]
}

// Tokens yields every child, including keywords, punctuation and comments.
func (n Node) Tokens(yield func(Node) bool) {
	end := n.index + uint32(n.flat().size)
	for i := n.index + 1; i < end; i += uint32(n.tree.nodes[i].size) {
		if !yield(Node{n.tree, i}) {
			return
		}
	}
}

// Children yields the named children.
func (n Node) Children(yield func(Node) bool) {
	for child := range n.Tokens {
		if child.IsNamed() && !yield(child) {
			return
		}
	}
}

// Count returns the number of named children.
func (n Node) Count() int {
	count := 0
	for range n.Children {
		count++
	}
	return count
}

// Child returns the named child at position i, not counting errors.
func (n Node) Child(i int) Node {
	for child := range n.Children {
		if child.Kind() == Error {
			continue
		}
		if i == 0 {
			return child
		}
		i--
	}
	return Node{}
}

// Field returns the first child held under name.
func (n Node) Field(name string) Node {
	for child := range n.Tokens {
		if child.FieldName() == name {
			return child
		}
	}
	return Node{}
}

// Find returns the first child of the given kind, which may be a keyword or punctuation.
func (n Node) Find(kind string) Node {
	for child := range n.Tokens {
		if child.Kind() == kind {
			return child
		}
	}
	return Node{}
}

// Has reports whether the node has a child of the given kind.
func (n Node) Has(kind string) bool { return n.Find(kind).Exists() }

// CommentsAbove returns the run of comments that ends just above the node, in source order.
// A comment that trails the code of an earlier line is not part of it.
func (n Node) CommentsAbove() []Node {
	if n.tree == nil {
		return nil
	}
	start, _ := n.Span()
	first := n.index
	// The entries just before a node are its ancestors, for as long as they start where it does.
	for first > 0 && int(n.tree.nodes[first-1].start) == start {
		first--
	}
	last, line := first, n.Pos().Line()
	for ; first > 0; first-- {
		c := Node{n.tree, first - 1}
		if c.Kind() != Comment || int(c.EndLine()) < line-1 || !c.startsLine() {
			break
		}
		line = c.Pos().Line()
	}
	var comments []Node
	for i := first; i < last; i++ {
		comments = append(comments, Node{n.tree, i})
	}
	return comments
}

func (n Node) startsLine() bool {
	start, _ := n.Span()
	text := n.tree.text
	for start > 0 && (text[start-1] == ' ' || text[start-1] == '\t') {
		start--
	}
	return start == 0 || text[start-1] == '\n'
}
