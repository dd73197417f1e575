// Package syntax parses with tree-sitter and copies the tree into one Go array, so that
// a file costs two cgo calls however many nodes are read.
package syntax

// #include "flatten.h"
import "C"

import (
	"runtime"
	"slices"
	"strings"
	"sync"
	"unsafe"

	sitter "github.com/tree-sitter/go-tree-sitter"
)

// MaxDepth is the deepest nesting that a Tree keeps. What lies below becomes an Error node.
const MaxDepth = 1000

const (
	// maxBytes keeps offsets within 32 bits and a tree within memory.
	maxBytes = 64 << 20
	// A parse may spend baseBudget units of work, and one more for every bytesPerUnit of text.
	// Real code stays well within that; input that makes the parser quadratic needs far more.
	baseBudget   = 2000
	bytesPerUnit = 12
)

// The binding routes every malloc through Go, which costs a third of the parser's speed.
var useCAllocator = sync.OnceFunc(func() { C.use_c_allocator() })

// Grammar is a tree-sitter language with its idle parsers. It is safe for concurrent use.
type Grammar struct {
	language unsafe.Pointer
	symbols  []symbol
	fields   []string
	idle     chan unsafe.Pointer
}

type symbol struct {
	kind string
	role role
}

type role uint8

const (
	token role = iota
	named
	trivia
)

// NewGrammar wraps the language that a grammar's Go binding returns.
func NewGrammar(language unsafe.Pointer) *Grammar {
	useCAllocator()
	info := sitter.NewLanguage(language)
	g := &Grammar{language: language, idle: make(chan unsafe.Pointer, runtime.NumCPU())}
	for id := uint16(0); uint32(id) < info.NodeKindCount(); id++ {
		s := symbol{kind: info.NodeKindForId(id)}
		switch {
		case s.kind == Comment, s.kind == "html_comment", s.kind == "line_continuation", s.kind == "hash_bang_line":
			s.role = trivia
		case info.NodeKindIsNamed(id):
			s.role = named
		}
		g.symbols = append(g.symbols, s)
	}
	for id := uint16(0); uint32(id) <= info.FieldCount(); id++ {
		g.fields = append(g.fields, info.FieldNameForId(id))
	}
	return g
}

type flatNode = C.flat_node

// Tree is the syntax of one text.
type Tree struct {
	// ErrorLine is the line of the first syntax error, or 0.
	ErrorLine int

	grammar *Grammar
	text    string
	nodes   []flatNode
}

var trees = sync.Pool{New: func() any { return new(Tree) }}

// Parse parses text. If that takes more work than its length warrants, the tree is empty
// and ErrorLine is where the parser stopped.
func (g *Grammar) Parse(text string) *Tree {
	t, _ := trees.Get().(*Tree)
	*t = Tree{grammar: g, text: text, nodes: t.nodes[:0]}
	if len(text) > maxBytes {
		t.ErrorLine = 1
		return t
	}
	parser := g.takeParser()
	parsed := C.parse_bounded(parser, (*C.char)(unsafe.Pointer(unsafe.StringData(text))),
		C.uint32_t(len(text)), C.uint64_t(baseBudget+len(text)/bytesPerUnit))
	if !bool(parsed.reusable) || !g.keepParser(parser) {
		C.delete_parser(parser)
	}
	if parsed.tree == nil {
		t.ErrorLine = 1 + strings.Count(text[:parsed.offset], "\n")
		return t
	}
	t.nodes = slices.Grow(t.nodes, int(parsed.node_count))
	flat := C.flatten_and_delete(parsed.tree, unsafe.SliceData(t.nodes), parsed.node_count, MaxDepth)
	t.nodes, t.ErrorLine = t.nodes[:flat.node_count], int(flat.error_line)
	return t
}

func (g *Grammar) takeParser() unsafe.Pointer {
	select {
	case parser := <-g.idle:
		return parser
	default:
		return C.new_parser(g.language)
	}
}

func (g *Grammar) keepParser(parser unsafe.Pointer) bool {
	select {
	case g.idle <- parser:
		return true
	default:
		return false
	}
}

// Root returns the node of the whole text, which is absent if the parse was abandoned.
func (t *Tree) Root() Node {
	if len(t.nodes) == 0 {
		return Node{}
	}
	return Node{tree: t}
}

// Renumber replaces every line number, for text that was taken out of a larger file.
func (t *Tree) Renumber(lineInFile func(line int) int) {
	for i := range t.nodes {
		n := &t.nodes[i]
		n.line, n.end_line = C.uint32_t(lineInFile(int(n.line))), C.uint32_t(lineInFile(int(n.end_line)))
	}
	if t.ErrorLine != 0 {
		t.ErrorLine = lineInFile(t.ErrorLine)
	}
}

// Release lets a later parse reuse the tree's memory. Its Nodes must not be used afterwards.
func (t *Tree) Release() {
	t.text = ""
	trees.Put(t)
}
