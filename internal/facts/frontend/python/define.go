package python

import (
	"strings"

	"github.com/stripes/stripes/internal/facts/code"
	"github.com/stripes/stripes/internal/facts/frontend/form"
	"github.com/stripes/stripes/internal/facts/frontend/syntax"
)

// decoration is what the decorators of a definition say about it.
type decoration struct {
	kept                    []code.Node
	static, getter, dropped bool
}

func (l *lowerer) decorators(n syntax.Node) decoration {
	var d decoration
	for decorator := range n.Children {
		if decorator.Kind() != "decorator" {
			continue
		}
		x := l.Child(decorator, 0)
		_, qualified := x.(*code.Attr)
		switch name := form.LastName(x); {
		case name == "staticmethod":
			d.static = true
		case name == "classmethod", name == "abstractmethod":
		case name == "property", name == "cached_property", name == "abstractproperty":
			d.getter = true
		case name == "overload", qualified && (name == "setter" || name == "deleter"):
			d.dropped = true
		default:
			d.kept = append(d.kept, x)
		}
	}
	return d
}

// definition lowers a def or a class. The value is nil for one that the form drops.
func (l *lowerer) definition(n syntax.Node, inClass bool) (name string, value code.Node) {
	var d decoration
	if n.Kind() == "decorated_definition" {
		d, n = l.decorators(n), n.Field("definition")
	}
	name = n.Field("name").Text()
	switch {
	case d.dropped || name == "":
		return "", nil
	case n.Kind() == "class_definition":
		class := l.class(n)
		class.Name, class.Decorators = name, d.kept
		return name, class
	}
	fn := l.function(n)
	fn.Name, fn.Decorators, fn.Getter = name, d.kept, d.getter
	if inClass && !d.static && len(fn.Params) > 0 && !fn.Params[0].Rest && !fn.Params[0].Keywords && (len(d.kept) == 0 || isReceiver(fn.Params[0].Name)) {
		fn.Self, fn.Params = fn.Params[0].Name, fn.Params[1:]
	}
	return name, fn
}

// isReceiver reports whether a parameter is named as a method's own object is. Under a decorator, a method may have none.
func isReceiver(name string) bool {
	return strings.Contains(name, "self") || strings.Contains(name, "cls") || name == "this" || name == "mcs" || name == "_"
}

func (l *lowerer) function(n syntax.Node) *code.Func {
	body := n.Field("body")
	fn := &code.Func{Pos: n.Pos(), End: n.EndLine(), Async: n.Has("async"), Doc: l.docstring(body.Child(0)), Params: l.parameters(n)}
	fn.Result, _, _ = l.annotation(n.Field("return_type"))
	enclosing := l.outer
	l.outer = nil
	fn.Body = l.block(body)
	l.outer = enclosing
	if len(fn.Body) == 1 && raisesNotImplemented(fn.Body[0]) {
		fn.Body = nil
	}
	return fn
}

func raisesNotImplemented(n code.Node) bool {
	raise, ok := n.(*code.Raise)
	if !ok {
		return false
	}
	raised := raise.X
	if call, ok := raised.(*code.Call); ok {
		raised = call.Fn
	}
	return form.LastName(raised) == "NotImplementedError"
}

func (l *lowerer) lambda(n syntax.Node) code.Node {
	fn := &code.Func{Pos: n.Pos(), End: n.EndLine(), Params: l.parameters(n)}
	result := l.Field(n, "body")
	fn.Body = []code.Node{&code.Return{Pos: code.Pos(result.Line()), X: result}}
	return fn
}

func (l *lowerer) parameters(fn syntax.Node) []code.Var {
	list := fn.Field("parameters")
	params := make([]code.Var, 0, list.Count())
	for n := range list.Children {
		param := code.Var{Pos: n.Pos(), Default: l.Optional(n.Field("value"))}
		param.Type, param.Doc, param.Rule = l.annotation(n.Field("type"))
		switch n.Kind() {
		case "typed_parameter", "default_parameter", "typed_default_parameter":
			n = n.Child(0)
		}
		switch n.Kind() {
		case "identifier":
			param.Name = n.Text()
		case "list_splat_pattern":
			param.Name, param.Rest = n.Child(0).Text(), true
		case "dictionary_splat_pattern":
			param.Name, param.Keywords = n.Child(0).Text(), true
		case "tuple_pattern":
			param.Pattern = l.expr(n)
		default:
			continue
		}
		params = append(params, param)
	}
	return params
}

func (l *lowerer) class(n syntax.Node) *code.Class {
	body := n.Field("body")
	class := &code.Class{Pos: n.Pos(), End: n.EndLine(), Doc: l.docstring(body.Child(0))}
	for base := range n.Field("superclasses").Children {
		if base.Kind() != "keyword_argument" {
			class.Bases = append(class.Bases, withoutTypeArguments(l.expr(base)))
		}
	}
	l.members(class, body)
	return class
}

func (l *lowerer) members(class *code.Class, block syntax.Node) {
	afterField := false
	for n := range block.Children {
		fields := len(class.Fields)
		switch n.Kind() {
		case "expression_statement":
			if x := n.Child(0); x.Kind() == "assignment" {
				l.classField(class, x)
			} else if afterField && class.Fields[fields-1].Doc == "" {
				class.Fields[fields-1].Doc = l.docstring(n)
			}
		case "function_definition", "class_definition", "decorated_definition":
			switch name, value := l.definition(n, true); value := value.(type) {
			case *code.Func:
				class.Methods = append(class.Methods, value)
			case *code.Class:
				class.Fields = append(class.Fields, code.Var{Pos: value.Pos, Name: name, Default: value})
			}
		case "if_statement", "elif_clause", "else_clause", "try_statement", "except_clause", "finally_clause",
			"with_statement", "block", syntax.Error:
			l.members(class, n)
		}
		afterField = n.Kind() == "expression_statement" && len(class.Fields) > fields
	}
}

// classField adds the fields that an assignment in a class body defines, and returns its value for "a = b = v".
func (l *lowerer) classField(class *code.Class, n syntax.Node) code.Node {
	var value code.Node
	if right := n.Field("right"); right.Kind() == "assignment" {
		value = l.classField(class, right)
	} else {
		value = l.Optional(right)
	}
	switch target := l.Field(n, "left").(type) {
	case *code.Name:
		field := code.Var{Pos: n.Pos(), Name: target.ID, Default: value}
		field.Type, field.Doc, field.Rule = l.annotation(n.Field("type"))
		class.Fields = append(class.Fields, field)
		if value != nil && !form.IsRepeatable(value) {
			return target
		}
	case *code.List:
		values, _ := value.(*code.List)
		for i, item := range target.Items {
			if name, ok := item.(*code.Name); ok {
				field := code.Var{Pos: name.Pos, Name: name.ID, Default: form.Opaque(name.Pos)}
				if values != nil && len(values.Items) == len(target.Items) {
					field.Default = values.Items[i]
				}
				class.Fields = append(class.Fields, field)
			}
		}
		return form.Opaque(n.Pos())
	}
	return value
}
