package python

import (
	"slices"
	"strings"
	"unicode"

	"github.com/stripes/stripes/internal/facts/code"
	"github.com/stripes/stripes/internal/facts/frontend/form"
	"github.com/stripes/stripes/internal/facts/frontend/syntax"
)

// expr lowers an expression or an assignment's target. It never returns nil.
func (l *lowerer) expr(n syntax.Node) code.Node {
	pos := n.Pos()
	switch n.Kind() {
	case "identifier":
		return l.Name(pos, n.Text())
	case "attribute":
		return l.Attr(pos, l.Field(n, "object"), n.Field("attribute").Text())
	case "call":
		return withinSpread(l.Field(n, "function"), func(fn code.Node) code.Node {
			return l.call(pos, fn, n.Field("arguments"))
		})
	case "string", "concatenated_string":
		return l.text(n)
	case "integer", "float":
		return form.Number(pos, n.Text())
	case "true", "false":
		return &code.Bool{Pos: pos, Value: n.Kind() == "true"}
	case "none":
		return &code.Nil{Pos: pos}
	case "subscript":
		return l.subscript(n)
	case "list", "tuple", "set", "expression_list", "pattern_list", "list_pattern":
		return &code.List{Pos: pos, Items: l.Children(n)}
	case "tuple_pattern":
		if n.Count() == 1 && !n.Has(",") {
			return l.Child(n, 0)
		}
		return &code.List{Pos: pos, Items: l.Children(n)}
	case "dictionary":
		return l.dictionary(n)
	case "await":
		return form.Await(l.Child(n, 0))
	case "parenthesized_expression", "parenthesized_list_splat", "type", "as_pattern", "as_pattern_target":
		return l.Child(n, 0)
	case "list_splat", "dictionary_splat", "list_splat_pattern", "dictionary_splat_pattern", "splat_type":
		return &code.Spread{Pos: pos, X: l.Child(n, 0)}
	case "binary_operator", "boolean_operator":
		return withinSpread(l.Field(n, "left"), func(left code.Node) code.Node {
			return form.Binary(pos, left, n.Field("operator").Kind(), l.Field(n, "right"))
		})
	case "comparison_operator":
		return l.comparison(n)
	case "not_operator":
		return form.Unary(pos, "not", l.Field(n, "argument"))
	case "unary_operator":
		return form.Unary(pos, n.Field("operator").Kind(), l.Field(n, "argument"))
	case "conditional_expression":
		return l.conditional(n)
	case "list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression":
		return l.comprehension(n)
	case "lambda":
		return l.lambda(n)
	case "yield":
		return l.yield(n)
	case "assignment":
		return l.assignment(n)
	case "augmented_assignment":
		update := l.Update(pos, l.Field(n, "left"), form.UpdateOperator(n.Field("operator").Kind()), l.Field(n, "right"))
		update.Local = l.isLocal(update.Target)
		return update
	case "named_expression":
		return l.assign(pos, l.Field(n, "name"), l.Field(n, "value"))
	case "dotted_name":
		return l.dotted(pos, dottedText(n))
	case "generic_type":
		return &code.Index{Pos: pos, X: l.Child(n, 0), Key: l.Child(n, 1)}
	case "type_parameter":
		if key := form.Several(pos, l.Children(n)); key != nil {
			return key
		}
	case "union_type":
		return form.Binary(pos, l.Child(n, 0), "|", l.Child(n, 1))
	case "member_type":
		return l.Attr(pos, l.Child(n, 0), n.Child(1).Text())
	}
	return form.Opaque(pos, l.Children(n)...)
}

// fields lowers the children held under name, as a List if there are several.
func (l *lowerer) fields(n syntax.Node, name string) code.Node {
	var items []code.Node
	for child := range n.Children {
		if child.FieldName() == name {
			items = append(items, l.expr(child))
		}
	}
	if items == nil {
		return form.Opaque(n.Pos())
	}
	return form.Several(n.Pos(), items)
}

// dotted turns "a.b.c" into a chain of Attrs.
func (l *lowerer) dotted(pos code.Pos, path string) code.Node {
	names := strings.SplitN(path, ".", form.MaxChain)
	var x code.Node = l.Name(pos, names[0])
	for _, name := range names[1:] {
		x = l.Attr(pos, x, name)
	}
	return x
}

// withinSpread builds an expression on its leftmost operand. The grammar may read "*f(x)" as a call
// of "*f", and "*a + b" as a sum with "*a", but the star belongs to the whole.
func withinSpread(left code.Node, build func(left code.Node) code.Node) code.Node {
	if spread, ok := left.(*code.Spread); ok {
		spread.X = build(spread.X)
		return spread
	}
	return build(left)
}

func (l *lowerer) conditional(n syntax.Node) code.Node {
	first := n.Child(0)
	then := l.Operand(n, first)
	choice := &code.Choice{Pos: n.Pos(), Then: then, Cond: l.Child(n, 1), Else: l.Child(n, 2)}
	// The grammar reads "a := b if c else d" as "(a := b) if c else d".
	if assign, ok := then.(*code.Assign); ok && first.Kind() == "named_expression" {
		choice.Then, assign.Value = assign.Value, choice
		return assign
	}
	return choice
}

func (l *lowerer) call(pos code.Pos, fn code.Node, args syntax.Node) code.Node {
	if index, ok := fn.(*code.Index); ok && isGenericClass(index) {
		fn = index.X
	}
	if args.Kind() == "generator_expression" {
		return l.CallWith(pos, fn, l.expr(args))
	}
	call := l.Call(pos, fn, args.Count())
	for arg := range args.Children {
		if arg.Kind() == "keyword_argument" {
			call.Args = append(call.Args, code.Arg{Name: arg.Field("name").Text(), Value: l.Field(arg, "value")})
		} else {
			call.Args = append(call.Args, code.Arg{Value: l.expr(arg)})
		}
	}
	return call
}

// isGenericClass tells Agent[Context] from TOOLS[name] by the convention for naming classes.
func isGenericClass(index *code.Index) bool {
	name := form.LastName(index.X)
	_, keyed := index.Key.(*code.Str)
	return !keyed && name != "" && unicode.IsUpper(rune(name[0])) && strings.ContainsFunc(name, unicode.IsLower) &&
		!form.HasEffect(index.Key)
}

func (l *lowerer) subscript(n syntax.Node) code.Node {
	x, key := l.Field(n, "value"), n.Field("subscript")
	if n.Count() > 2 {
		return &code.Index{Pos: n.Pos(), X: x, Key: l.fields(n, "subscript")}
	}
	if key.Kind() != "slice" {
		return &code.Index{Pos: n.Pos(), X: x, Key: l.Operand(n, key)}
	}
	var bounds [3]code.Node
	colons := 0
	for part := range key.Tokens {
		if part.Kind() == ":" {
			colons = min(colons+1, len(bounds)-1)
		} else if part.IsNamed() {
			bounds[colons] = l.expr(part)
		}
	}
	slice := &code.Slice{Pos: n.Pos(), X: x, Low: bounds[0], High: bounds[1]}
	if step := bounds[2]; form.HasEffect(step) {
		return form.Opaque(n.Pos(), slice, step)
	}
	return slice
}

func (l *lowerer) dictionary(n syntax.Node) code.Node {
	record := &code.Record{Pos: n.Pos(), Fields: slices.Grow([]code.Field(nil), n.Count())}
	for entry := range n.Children {
		if entry.Kind() == "pair" {
			record.Fields = append(record.Fields, code.Field{Key: l.Field(entry, "key"), Value: l.Field(entry, "value")})
		} else {
			record.Fields = append(record.Fields, code.Field{Value: l.expr(entry)})
		}
	}
	return record
}

func (l *lowerer) comparison(n syntax.Node) code.Node {
	var (
		left     code.Node
		operator string
		tests    = make([]code.Node, 0, 2)
	)
	remaining := n.Count()
	for part := range n.Tokens {
		if part.FieldName() == "operators" {
			operator = part.Kind()
		}
		if !part.IsNamed() {
			continue
		}
		remaining--
		right := l.expr(part)
		next := right
		if left != nil {
			if remaining > 0 {
				right, next = l.Reuse(right)
			}
			tests = append(tests, form.Binary(n.Pos(), left, operator, right))
		}
		left = next
	}
	if len(tests) == 0 {
		return form.Opaque(n.Pos())
	}
	return form.Join(code.And, tests)
}

func (l *lowerer) comprehension(n syntax.Node) code.Node {
	outermost := &code.Each{Pos: n.Pos()}
	each, depth := outermost, 0
	var conds []code.Node
	for clause := range n.Children {
		switch clause.Kind() {
		case "if_clause":
			conds = append(conds, l.Child(clause, 0))
		case "for_in_clause":
			if depth++; depth > form.MaxChain {
				l.Fail(clause.Pos().Line())
				conds = append(conds, l.expr(clause))
				continue
			}
			if depth > 1 {
				inner := &code.Each{Pos: clause.Pos()}
				each.Cond, each.Value = form.Join(code.And, conds), &code.Spread{Pos: clause.Pos(), X: inner}
				each, conds = inner, nil
			}
			each.Target, each.Over = l.Target(l.Field(clause, "left")), l.fields(clause, "right")
		}
	}
	each.Cond = form.Join(code.And, conds)
	if body := n.Field("body"); body.Kind() == "pair" {
		each.Key, each.Value = l.Field(body, "key"), l.Field(body, "value")
	} else {
		each.Value = l.Operand(n, body)
	}
	if depth == 0 {
		return form.Opaque(n.Pos(), each.Value)
	}
	return outermost
}

func (l *lowerer) yield(n syntax.Node) code.Node {
	x := l.Optional(n.Child(0))
	if x != nil && n.Has("from") {
		x = &code.Spread{Pos: n.Pos(), X: x}
	}
	return &code.Yield{Pos: n.Pos(), X: x}
}

func (l *lowerer) assignment(n syntax.Node) *code.Assign {
	assign := l.assign(n.Pos(), l.Field(n, "left"), l.Optional(n.Field("right")))
	assign.Type, _, _ = l.annotation(n.Field("type"))
	return assign
}

func (l *lowerer) assign(pos code.Pos, target, value code.Node) *code.Assign {
	// Storing into a slice puts the value's items into the list.
	if slice, ok := target.(*code.Slice); ok {
		bounds := slices.DeleteFunc([]code.Node{slice.Low, slice.High}, func(n code.Node) bool { return n == nil })
		target = &code.Index{Pos: slice.Pos, X: slice.X, Key: form.Opaque(slice.Pos, bounds...)}
	}
	target = l.Target(target)
	return l.Assign(pos, target, value, l.isLocal(target))
}

// bind assigns value to a plain name.
func (l *lowerer) bind(pos code.Pos, name string, value code.Node) *code.Assign {
	return l.assign(pos, l.Name(pos, name), value)
}

// isLocal reports whether target holds a name that belongs to the current function.
func (l *lowerer) isLocal(target code.Node) bool {
	switch t := target.(type) {
	case *code.Name:
		return !l.outer[t.ID]
	case *code.Spread:
		return l.isLocal(t.X)
	case *code.List:
		return slices.ContainsFunc(t.Items, l.isLocal)
	}
	return false
}
