package golang

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"

	"github.com/stripes/stripes/internal/facts/code"
	"github.com/stripes/stripes/internal/facts/frontend/form"
)

// expr lowers an expression. It is nil only if x is.
func (l *lowerer) expr(x ast.Expr) code.Node {
	if x == nil {
		return nil
	}
	pos := l.pos(x)
	if !l.descend(pos) {
		return form.Opaque(pos)
	}
	defer l.ascend()
	switch x := x.(type) {
	case *ast.Ident:
		return l.ident(pos, x.Name)
	case *ast.SelectorExpr:
		l.noteQualifier(x)
		return l.Attr(pos, l.expr(x.X), x.Sel.Name)
	case *ast.CallExpr:
		return l.call(pos, x)
	case *ast.BasicLit:
		return l.literal(pos, x)
	case *ast.CompositeLit:
		return l.composite(x, x.Type)
	case *ast.FuncLit:
		return l.function(x.Type, x.Body)
	case *ast.BinaryExpr:
		left, right := l.expr(x.X), l.expr(x.Y)
		if value, ok := fold(left, x.Op, right); ok && l.iota != nil {
			return &code.Num{Pos: pos, Value: value}
		}
		return form.Binary(pos, left, x.Op.String(), right)
	case *ast.UnaryExpr:
		return form.Unary(pos, x.Op.String(), l.expr(x.X))
	case *ast.IndexExpr:
		if l.funcs[identName(x.X)] != nil {
			return l.expr(x.X)
		}
		return &code.Index{Pos: pos, X: l.expr(x.X), Key: l.expr(x.Index)}
	case *ast.SliceExpr:
		return &code.Slice{Pos: pos, X: l.expr(x.X), Low: l.expr(x.Low), High: l.expr(x.High)}
	case *ast.ParenExpr:
		return l.expr(x.X)
	case *ast.StarExpr:
		return l.expr(x.X)
	case *ast.TypeAssertExpr:
		return l.expr(x.X)
	case *ast.IndexListExpr:
		return l.expr(x.X)
	}
	return form.Opaque(pos)
}

func (l *lowerer) exprs(list []ast.Expr) []code.Node {
	nodes := slices.Grow([]code.Node(nil), len(list))
	for _, x := range list {
		nodes = append(nodes, l.expr(x))
	}
	return nodes
}

func (l *lowerer) ident(pos code.Pos, name string) code.Node {
	switch {
	case name == "nil":
		return &code.Nil{Pos: pos}
	case name == "true", name == "false":
		return &code.Bool{Pos: pos, Value: name == "true"}
	case name == "iota" && l.iota != nil:
		return &code.Num{Pos: pos, Value: float64(*l.iota)}
	}
	return l.Name(pos, name)
}

func (l *lowerer) literal(pos code.Pos, x *ast.BasicLit) code.Node {
	if x.Kind != token.STRING && x.Kind != token.CHAR {
		return form.Number(pos, x.Value)
	}
	value, err := strconv.Unquote(x.Value)
	if err != nil {
		return form.Opaque(pos)
	}
	return l.Str(pos, value)
}

func (l *lowerer) call(pos code.Pos, x *ast.CallExpr) code.Node {
	if len(x.Args) > 0 {
		_, pointer := ast.Unparen(x.Fun).(*ast.StarExpr)
		switch first := x.Args[0]; {
		case isIdent(x.Fun, "make"):
			return l.made(pos, x)
		case isIdent(x.Fun, "new"):
			if l.namesType(first) {
				return &code.Record{Pos: pos, Type: l.reduce(first)}
			}
			return l.expr(first)
		case len(x.Args) == 1 && (isBuiltinType(x.Fun) || pointer && isIdent(first, "nil")):
			return l.expr(first)
		}
	}
	fn := x.Fun
	if index, ok := fn.(*ast.IndexExpr); ok && l.isInstantiation(index) {
		fn = index.X
		l.noteQualifiers(index.Index)
	}
	call := l.Call(pos, l.expr(fn), len(x.Args))
	for i, arg := range x.Args {
		value := l.expr(arg)
		if x.Ellipsis.IsValid() && i == len(x.Args)-1 {
			value = &code.Spread{Pos: l.pos(arg), X: value}
		}
		call.Args = append(call.Args, code.Arg{Value: value})
	}
	return call
}

// made lowers a call of make. A named type is taken for a map unless it is given a length and a capacity.
func (l *lowerer) made(pos code.Pos, x *ast.CallExpr) code.Node {
	l.noteQualifiers(x.Args[0])
	switch l.underlying(x.Args[0]).(type) {
	case *ast.ArrayType, *ast.ChanType:
		return &code.List{Pos: pos}
	}
	if len(x.Args) > 2 {
		return &code.List{Pos: pos}
	}
	return &code.Record{Pos: pos}
}

// composite lowers a literal of type t, which is written in the literal or implied by the one around it.
func (l *lowerer) composite(x *ast.CompositeLit, t ast.Expr) code.Node {
	pos := l.pos(x)
	if !l.descend(pos) {
		return form.Opaque(pos)
	}
	defer l.ascend()
	record := &code.Record{Pos: pos, Fields: slices.Grow([]code.Field(nil), len(x.Elts))}
	switch bare := bareType(t).(type) {
	case *ast.Ident, *ast.SelectorExpr:
		record.Type = l.expr(bare)
	}
	var keyType, itemType ast.Expr
	switch t := l.underlying(t).(type) {
	case *ast.ArrayType:
		list := &code.List{Pos: pos, Items: slices.Grow([]code.Node(nil), len(x.Elts))}
		for _, item := range x.Elts {
			if pair, ok := item.(*ast.KeyValueExpr); ok {
				item = pair.Value
			}
			list.Items = append(list.Items, l.element(item, t.Elt))
		}
		return list
	case *ast.MapType:
		keyType, itemType = t.Key, t.Value
	}
	for _, entry := range x.Elts {
		var field code.Field
		if pair, ok := entry.(*ast.KeyValueExpr); ok {
			if name := identName(pair.Key); name != "" && keyType == nil {
				field.Key = l.Str(l.pos(pair), name)
			} else {
				field.Key = l.element(pair.Key, keyType)
			}
			entry = pair.Value
		}
		field.Value = l.element(entry, itemType)
		record.Fields = append(record.Fields, field)
	}
	return record
}

// element lowers an item of a literal, which may leave out its own type t.
func (l *lowerer) element(x, t ast.Expr) code.Node {
	if literal, ok := x.(*ast.CompositeLit); ok && literal.Type == nil {
		return l.composite(literal, t)
	}
	return l.expr(x)
}
