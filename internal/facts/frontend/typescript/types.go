package typescript

import (
	"github.com/stripes/stripes/internal/facts/code"
	"github.com/stripes/stripes/internal/facts/frontend/form"
	"github.com/stripes/stripes/internal/facts/frontend/syntax"
)

// annotation reduces a declared type to the form of code.Var.Type. It is nil if n is absent.
func (l *lowerer) annotation(n syntax.Node) code.Node {
	if !n.Exists() {
		return nil
	}
	return l.reduce(n)
}

func (l *lowerer) types(list syntax.Node) []code.Node {
	var types []code.Node
	for n := range list.Children {
		types = append(types, l.reduce(n))
	}
	return types
}

func (l *lowerer) reduce(n syntax.Node) code.Node {
	pos, first := n.Pos(), n.Child(0)
	switch kind := n.Kind(); {
	case kind == "type_identifier", kind == "predefined_type":
		return l.Name(pos, n.Text())
	case !first.Exists():
	case kind == "type_annotation", kind == "parenthesized_type", kind == "readonly_type":
		return l.reduce(first)
	case kind == "nested_type_identifier":
		return l.Attr(pos, l.expr(first), n.Field("name").Text())
	case kind == "array_type":
		return form.ListOf(pos, l.reduce(first))
	case kind == "generic_type":
		return l.generic(n)
	case kind == "union_type":
		return form.Union(pos, l.unionMembers(nil, n))
	case kind == "literal_type" && first.Kind() == "string":
		return form.Opaque(pos, l.expr(first))
	case kind == "object_type" && first.Kind() == "index_signature" && first.Field("type").Exists():
		return form.MapOf(pos, l.reduce(first.Field("type")))
	}
	return form.Opaque(pos)
}

func (l *lowerer) generic(n syntax.Node) code.Node {
	name, args := n.Child(0), n.Field("type_arguments")
	first, second := args.Child(0), args.Child(1)
	switch name.Text() {
	case "Promise", "PromiseLike", "Awaited", "Readonly", "Partial", "Required", "NonNullable":
		if first.Exists() {
			return l.reduce(first)
		}
	case "Array", "ReadonlyArray", "Set", "ReadonlySet", "Iterable":
		if first.Exists() {
			return form.ListOf(n.Pos(), l.reduce(first))
		}
	case "Record", "Map", "ReadonlyMap":
		if second.Exists() {
			return form.MapOf(n.Pos(), l.reduce(second))
		}
	}
	return l.reduce(name)
}

// unionMembers appends the members of a union, less null and undefined.
func (l *lowerer) unionMembers(members []code.Node, n syntax.Node) []code.Node {
	for member := range n.Children {
		if member.Kind() == "union_type" {
			members = l.unionMembers(members, member)
		} else if text := member.Text(); text != "null" && text != "undefined" {
			members = append(members, l.reduce(member))
		}
	}
	return members
}
