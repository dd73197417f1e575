package golang

import (
	"go/ast"

	"github.com/stripes/stripes/internal/facts/code"
	"github.com/stripes/stripes/internal/facts/frontend/form"
)

// reduce turns a type into the form of code.Var.Type. It is nil if t is.
func (l *lowerer) reduce(t ast.Expr) code.Node {
	if t == nil {
		return nil
	}
	pos := l.pos(t)
	if !l.descend(pos) {
		return form.Opaque(pos)
	}
	defer l.ascend()
	switch t := bareType(t).(type) {
	case *ast.Ident, *ast.SelectorExpr:
		return l.expr(t)
	case *ast.Ellipsis:
		if t.Elt != nil {
			return l.reduce(t.Elt)
		}
	case *ast.ArrayType:
		return form.ListOf(pos, l.reduce(t.Elt))
	case *ast.MapType:
		return form.MapOf(pos, l.reduce(t.Value))
	default:
		l.noteQualifiers(t)
	}
	return form.Opaque(pos)
}

// noteQualifiers records the packages named in a type that the form leaves out.
func (l *lowerer) noteQualifiers(t ast.Expr) {
	ast.Inspect(t, func(n ast.Node) bool {
		if selector, ok := n.(*ast.SelectorExpr); ok {
			l.noteQualifier(selector)
		}
		return true
	})
}

func (l *lowerer) noteQualifier(selector *ast.SelectorExpr) {
	if name, ok := selector.X.(*ast.Ident); ok && selector.Sel.IsExported() {
		l.qualifiers.add(name.Name)
	}
}

// bareType strips pointers, parentheses and type arguments.
func bareType(t ast.Expr) ast.Expr {
	for {
		switch outer := t.(type) {
		case *ast.StarExpr:
			t = outer.X
		case *ast.ParenExpr:
			t = outer.X
		case *ast.IndexExpr:
			t = outer.X
		case *ast.IndexListExpr:
			t = outer.X
		default:
			return t
		}
	}
}

// underlying returns the definition of a type that this file declares, and otherwise its bare form.
func (l *lowerer) underlying(t ast.Expr) ast.Expr {
	t = bareType(t)
	if name, ok := t.(*ast.Ident); ok && l.types[name.Name] != nil {
		return l.types[name.Name]
	}
	return t
}

func isNumberType(name string) bool {
	switch name {
	case "int", "int8", "int16", "int32", "int64", "uint", "uint8", "uint16", "uint32", "uint64", "uintptr",
		"byte", "rune", "float32", "float64":
		return true
	}
	return false
}

// isBuiltinType reports whether t can only be a type, and is not a named one.
func isBuiltinType(t ast.Expr) bool {
	switch t := ast.Unparen(t).(type) {
	case *ast.Ident:
		return t.Name == "string" || t.Name == "bool" || t.Name == "any" || t.Name == "error" || isNumberType(t.Name)
	case *ast.ArrayType, *ast.MapType, *ast.ChanType, *ast.FuncType, *ast.InterfaceType, *ast.StructType:
		return true
	}
	return false
}

// isInstantiation tells f[T](x) from handlers[name](x). Without types, it goes by what
// the file declares, and by the rarity of calling an item of another package's variable.
func (l *lowerer) isInstantiation(x *ast.IndexExpr) bool {
	switch fn := x.X.(type) {
	case *ast.Ident:
		if l.funcs[fn.Name] != nil {
			return true
		}
	case *ast.SelectorExpr:
		qualifier, ok := fn.X.(*ast.Ident)
		return ok && l.packages[qualifier.Name] && isTypeLike(x.Index)
	default:
		return false
	}
	switch argument := bareType(x.Index).(type) {
	case *ast.Ident:
		if argument.IsExported() || l.types[argument.Name] != nil {
			return true
		}
	case *ast.SelectorExpr:
		qualifier, ok := argument.X.(*ast.Ident)
		return ok && l.packages[qualifier.Name]
	}
	return isBuiltinType(bareType(x.Index))
}

func isTypeLike(t ast.Expr) bool {
	switch t := bareType(t).(type) {
	case *ast.Ident, *ast.SelectorExpr:
		return true
	default:
		return isBuiltinType(t)
	}
}

func isIdent(x ast.Expr, name string) bool { return identName(x) == name }

// identName returns the name that x is, or "".
func identName(x ast.Expr) string {
	if ident, ok := x.(*ast.Ident); ok {
		return ident.Name
	}
	return ""
}

// namesType tells new(T) from new(value).
func (l *lowerer) namesType(x ast.Expr) bool {
	switch t := bareType(x).(type) {
	case *ast.Ident:
		return l.types[t.Name] != nil || t.Name != "true" && t.Name != "false" && !l.declared[t.Name]
	case *ast.SelectorExpr:
		return !l.declared[identName(t.X)] && identName(t.X) != ""
	default:
		return isBuiltinType(t)
	}
}
