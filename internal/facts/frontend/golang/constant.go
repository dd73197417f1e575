package golang

import (
	"go/ast"
	"go/token"
	"math"

	"github.com/stripes/stripes/internal/facts/code"
)

// constants lowers a const group, in which a line without values repeats those before it.
func (l *lowerer) constants(out []code.Node, decl *ast.GenDecl) []code.Node {
	// Each repeat is lowered anew, so a long expression would make the form quadratic.
	const maxRepeatedBytes = 256
	var (
		declared ast.Expr
		values   []ast.Expr
	)
	enclosing := l.iota
	for i, spec := range decl.Specs {
		spec, ok := spec.(*ast.ValueSpec)
		if !ok {
			continue
		}
		if len(spec.Values) > 0 {
			declared, values = spec.Type, spec.Values
		}
		l.iota = &i
		out = l.variables(out, spec.Names, declared, values)
		if spec.End()-spec.Pos() > maxRepeatedBytes {
			declared, values = nil, nil
		}
	}
	l.iota = enclosing
	return out
}

// fold computes an operation on two numbers. It is used in constant declarations, so that iota gives Nums.
func fold(left code.Node, op token.Token, right code.Node) (value float64, ok bool) {
	x, leftOK := left.(*code.Num)
	y, rightOK := right.(*code.Num)
	if !leftOK || !rightOK {
		return 0, false
	}
	switch op {
	case token.ADD:
		value = x.Value + y.Value
	case token.SUB:
		value = x.Value - y.Value
	case token.MUL:
		value = x.Value * y.Value
	case token.SHL:
		value = x.Value * math.Pow(2, y.Value)
	default:
		return 0, false
	}
	return value, !math.IsNaN(value)
}
