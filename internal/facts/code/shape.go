package code

import (
	"math"
	"reflect"
)

// Shape hashes the structure and the literals of nodes. It ignores positions, docs and every
// identifier, so code keeps its shape when it is moved or renamed. It is the same on every machine.
func Shape(nodes ...Node) uint64 {
	h := fnvOffset
	for _, n := range nodes {
		h.node(n)
	}
	return uint64(h)
}

// shapeHash is a running 64-bit FNV-1a hash.
type shapeHash uint64

const (
	fnvOffset shapeHash = 14695981039346656037
	fnvPrime  shapeHash = 1099511628211
)

func (h *shapeHash) byte(b byte) { *h = (*h ^ shapeHash(b)) * fnvPrime }

func (h *shapeHash) number(v uint64) {
	for shift := 0; shift < 64; shift += 8 {
		h.byte(byte(v >> shift))
	}
}

func (h *shapeHash) text(s string) {
	h.number(uint64(len(s)))
	for i := range len(s) {
		h.byte(s[i])
	}
}

func (h *shapeHash) node(n Node) {
	if n == nil {
		h.byte('-')
		return
	}
	h.text(reflect.TypeOf(n).Elem().Name())
	switch n := n.(type) {
	case *Str:
		h.text(n.Value)
	case *Num:
		h.number(math.Float64bits(n.Value))
	case *Bool:
		if n.Value {
			h.byte(1)
		}
	case *Binary:
		h.byte(byte(n.Op))
	}
	children(n, h.node)
	h.byte(')')
}
