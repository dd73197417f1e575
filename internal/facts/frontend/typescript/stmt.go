package typescript

import (
	"slices"

	"github.com/stripes/stripes/internal/facts/code"
	"github.com/stripes/stripes/internal/facts/frontend/form"
	"github.com/stripes/stripes/internal/facts/frontend/syntax"
)

// scope holds the declarations of a block that cannot be placed until it is complete.
type scope struct {
	functions []code.Node
	types     map[*code.Assign]bool
}

// block lowers the statements that n holds, with its function declarations first.
func (l *lowerer) block(n syntax.Node) []code.Node {
	enclosing := l.scope
	l.scope = scope{}
	body := l.statements(nil, n)
	if l.scope.functions != nil {
		body = append(l.scope.functions, body...)
	}
	body = l.scope.withoutShadowingTypes(body)
	l.scope = enclosing
	return body
}

// withoutShadowingTypes drops each type that is named like a value, as in
// "const User = z.object(…); type User = z.infer<typeof User>". The form has one namespace for both.
func (s scope) withoutShadowingTypes(body []code.Node) []code.Node {
	if s.types == nil {
		return body
	}
	values := map[string]bool{}
	for _, n := range body {
		if assign, ok := n.(*code.Assign); ok && assign.Local && !s.types[assign] {
			values[form.LastName(assign.Target)] = true
		}
	}
	return slices.DeleteFunc(body, func(n code.Node) bool {
		assign, ok := n.(*code.Assign)
		return ok && s.types[assign] && values[form.LastName(assign.Target)]
	})
}

func (l *lowerer) statements(out []code.Node, n syntax.Node) []code.Node {
	for child := range n.Children {
		out = l.statement(out, child, "")
	}
	return out
}

// body lowers the block or the single statement under an if or a loop.
func (l *lowerer) body(n syntax.Node) []code.Node {
	if n.Kind() == "statement_block" {
		return l.block(n)
	}
	return l.statement(nil, n, "")
}

func (l *lowerer) statement(out []code.Node, n syntax.Node, label string) []code.Node {
	pos := n.Pos()
	switch n.Kind() {
	case "expression_statement", "sequence_expression":
		return l.statements(out, n)
	case "lexical_declaration", "variable_declaration":
		return l.variables(out, n)
	case "return_statement":
		return append(out, &code.Return{Pos: pos, X: l.Optional(n.Child(0))})
	case "if_statement":
		return l.ifStatement(out, n)
	case "for_statement", "for_in_statement", "while_statement", "do_statement":
		return l.loop(out, n, label)
	case "switch_statement":
		return l.switchStatement(out, n, label)
	case "try_statement":
		return append(out, l.try(n))
	case "throw_statement":
		return append(out, &code.Raise{Pos: pos, X: l.Child(n, 0)})
	case "break_statement":
		return append(out, l.Break(pos, n.Field("label").Text()))
	case "continue_statement":
		return append(out, l.Continue(pos, n.Field("label").Text()))
	case "labeled_statement":
		return l.labeled(out, n)
	case "import_statement":
		return l.imports(out, n)
	case "export_statement":
		return l.export(out, n)
	case "import_alias":
		return append(out, l.Declare(pos, n.Child(0).Text(), l.Child(n, 1)))
	case "function_declaration", "generator_function_declaration":
		fn := l.function(n)
		fn.Doc = docAbove(n)
		l.scope.functions = append(l.scope.functions, l.Declare(pos, fn.Name, fn))
	case "class_declaration", "abstract_class_declaration":
		class := l.class(n)
		return append(out, l.Declare(class.Pos, class.Name, class))
	case "enum_declaration":
		class := l.enum(n)
		return append(out, l.Declare(pos, class.Name, class))
	case "interface_declaration", "type_alias_declaration":
		return append(out, l.typeDeclaration(n))
	case "internal_module", "module":
		return l.namespace(out, n)
	case "with_statement":
		return append(append(out, l.Field(n, "object")), l.body(n.Field("body"))...)
	case "statement_block":
		return append(out, l.block(n)...)
	case syntax.Error:
		if n.Count() == 0 {
			return append(out, form.Opaque(pos))
		}
		return l.statements(out, n)
	case "", "empty_statement", "debugger_statement", "function_signature", "ambient_declaration", "string":
	default:
		return append(out, l.expr(n))
	}
	return out
}

func (l *lowerer) variables(out []code.Node, n syntax.Node) []code.Node {
	for declarator := range n.Children {
		if declarator.Kind() != "variable_declarator" {
			out = l.statement(out, declarator, "")
			continue
		}
		value := documented(n, l.Optional(declarator.Field("value")))
		assign := l.Assign(declarator.Pos(), l.Target(l.Field(declarator, "name")), value, true)
		assign.Type = l.annotation(declarator.Field("type"))
		out = append(out, assign)
	}
	return out
}

func (l *lowerer) ifStatement(out []code.Node, n syntax.Node) []code.Node {
	return append(out, &code.If{
		Pos:  n.Pos(),
		Cond: l.Field(n, "condition"),
		Then: l.body(n.Field("consequence")),
		Else: l.body(n.Field("alternative").Child(0)),
	})
}

func (l *lowerer) loop(out []code.Node, n syntax.Node, label string) []code.Node {
	loop := &code.Loop{Pos: n.Pos(), End: n.EndLine()}
	switch n.Kind() {
	case "for_in_statement":
		variable := l.Target(l.Field(n, "left"))
		if loop.Over = l.Field(n, "right"); n.Has("in") {
			loop.Key = variable
		} else {
			loop.Target = variable
		}
	case "for_statement":
		out = l.statement(out, n.Field("initializer"), "")
		loop.Cond = form.Last(l.statement(nil, n.Field("condition"), ""))
		loop.Post = l.statement(nil, n.Field("increment"), "")
	case "while_statement":
		loop.Cond = l.Field(n, "condition")
	}
	l.EnterLoop(label)
	loop.Body = l.body(n.Field("body"))
	if n.Kind() == "do_statement" {
		cond := l.Field(n, "condition")
		pos := code.Pos(cond.Line())
		loop.Body = append(loop.Body, &code.If{Pos: pos, Cond: &code.Not{Pos: pos, X: cond}, Then: []code.Node{&code.Break{Pos: pos}}})
	}
	return l.LeaveLoop(out, loop)
}

func (l *lowerer) switchStatement(out []code.Node, n syntax.Node, label string) []code.Node {
	out, subject := l.Subject(out, l.Field(n, "value"))
	l.EnterSwitch(label)
	var (
		cases     []form.Case
		values    []code.Node
		first     code.Pos
		isDefault bool
	)
	clauses := n.Field("body")
	remaining := clauses.Count()
	// Labels with no statement between them make one case.
	for clause := range clauses.Children {
		remaining--
		if first == 0 {
			first = clause.Pos()
		}
		var body []code.Node
		for child := range clause.Children {
			if child.FieldName() == "value" {
				values = append(values, l.expr(child))
			} else {
				body = l.statement(body, child, "")
			}
		}
		isDefault = isDefault || clause.Kind() == "switch_default"
		if body == nil && remaining > 0 {
			continue
		}
		arm := form.Case{Pos: first, Body: body, FallsThrough: true}
		if !isDefault {
			arm.Cond = form.Matches(first, subject, values)
		}
		cases, values, first, isDefault = append(cases, arm), nil, 0, false
	}
	return l.LeaveSwitch(out, cases)
}

func (l *lowerer) labeled(out []code.Node, n syntax.Node) []code.Node {
	label, body := n.Field("label").Text(), n.Field("body")
	switch body.Kind() {
	case "for_statement", "for_in_statement", "while_statement", "do_statement", "switch_statement":
		return l.statement(out, body, label)
	}
	l.EnterBlock(label)
	return l.LeaveSwitch(out, []form.Case{{Pos: n.Pos(), Body: l.body(body)}})
}

func (l *lowerer) try(n syntax.Node) code.Node {
	try := &code.Try{Pos: n.Pos(), Body: l.block(n.Field("body"))}
	if clause := n.Field("handler"); clause.Exists() {
		handler := code.Handler{Pos: clause.Pos()}
		switch caught := l.Optional(clause.Field("parameter")).(type) {
		case nil:
		case *code.Name:
			handler.Name = caught.ID
		default:
			handler.Name = l.Temporary()
			handler.Body = []code.Node{l.Assign(handler.Pos, l.Target(caught), l.Name(handler.Pos, handler.Name), true)}
		}
		handler.Body = append(handler.Body, l.block(clause.Field("body"))...)
		try.Handlers = []code.Handler{handler}
	}
	try.Finally = l.block(n.Field("finalizer").Field("body"))
	return try
}
