package python

import (
	"github.com/stripes/stripes/internal/facts/code"
	"github.com/stripes/stripes/internal/facts/frontend/form"
	"github.com/stripes/stripes/internal/facts/frontend/syntax"
)

func (l *lowerer) match(out []code.Node, n syntax.Node) []code.Node {
	out, subject := l.Subject(out, l.fields(n, "subject"))
	var cases []form.Case
	for clause := range n.Field("body").Children {
		if clause.Kind() == "case_clause" {
			cases = append(cases, l.caseClause(clause, subject))
		}
	}
	return l.Chain(out, cases)
}

func (l *lowerer) caseClause(n syntax.Node, subject code.Node) form.Case {
	m := matcher{lowerer: l}
	if n.Has(",") {
		m.sequence(n, subject)
	} else {
		m.pattern(n.Find("case_pattern"), subject)
	}
	if guard := n.Field("guard"); guard.Exists() {
		// The guard reads the captures, so they are bound within the condition.
		if m.captures != nil {
			m.tests, m.captures = append(m.tests, form.Opaque(n.Pos(), m.captures...)), nil
		}
		m.tests = append(m.tests, l.Child(guard, 0))
	}
	return form.Case{Pos: n.Pos(), Cond: form.Join(code.And, m.tests), Body: l.statements(m.captures, n.Field("consequence"))}
}

// matcher splits a pattern into the tests it makes and the names it binds.
type matcher struct {
	*lowerer
	tests, captures []code.Node
}

func (m *matcher) pattern(n syntax.Node, subject code.Node) {
	pos := n.Pos()
	if values := m.values(n); values != nil {
		m.tests = append(m.tests, form.Matches(pos, subject, values))
		return
	}
	// Every test and capture repeats the path to its subject, so a long path is not followed.
	if !form.IsRepeatable(subject) {
		subject = form.Opaque(pos)
	}
	switch n.Kind() {
	case "case_pattern":
		m.pattern(n.Child(0), subject)
	case "dotted_name":
		m.capture(n, subject)
	case "splat_pattern":
		m.capture(n.Child(0), subject)
	case "as_pattern":
		m.pattern(n.Child(0), subject)
		m.capture(n.Child(1), subject)
	case "tuple_pattern", "list_pattern":
		if n.Kind() == "tuple_pattern" && n.Count() == 1 && !n.Has(",") {
			m.pattern(n.Child(0), subject)
		} else {
			m.sequence(n, subject)
		}
	case "class_pattern":
		m.class(n, subject)
	case "dict_pattern":
		m.mapping(n, subject)
	case "union_pattern":
		either := matcher{lowerer: m.lowerer}
		for alternative := range n.Children {
			either.pattern(alternative, subject)
		}
		m.tests, m.captures = append(m.tests, form.Opaque(pos, either.tests...)), append(m.captures, either.captures...)
	}
}

// values returns the constants that n accepts, or nil if it is any other kind of pattern.
func (m *matcher) values(n syntax.Node) []code.Node {
	switch n.Kind() {
	case "string", "concatenated_string", "integer", "float", "true", "false", "none", "complex_pattern":
		return []code.Node{m.expr(n)}
	case "dotted_name":
		if n.Count() > 1 {
			return []code.Node{m.expr(n)}
		}
	case "case_pattern", "union_pattern":
		var values []code.Node
		negative := false
		for part := range n.Tokens {
			if part.IsNamed() {
				accepted := m.values(part)
				if accepted == nil {
					return nil
				}
				if negative {
					accepted[0] = form.Unary(part.Pos(), "-", accepted[0])
				}
				values = append(values, accepted...)
			}
			negative = part.Kind() == "-"
		}
		return values
	}
	return nil
}

func (m *matcher) capture(name syntax.Node, subject code.Node) {
	if name.Exists() {
		m.captures = append(m.captures, m.bind(name.Pos(), name.Text(), subject))
	}
}

// item matches n against the item of subject at a position, or against several if n is starred.
func (m *matcher) item(n syntax.Node, subject code.Node, position int) {
	index := &code.Num{Pos: n.Pos(), Value: float64(position)}
	if n.Child(0).Kind() == "splat_pattern" {
		m.pattern(n, &code.Slice{Pos: n.Pos(), X: subject, Low: index})
	} else {
		m.pattern(n, &code.Index{Pos: n.Pos(), X: subject, Key: index})
	}
}

func (m *matcher) sequence(n syntax.Node, subject code.Node) {
	m.tests = append(m.tests, form.Opaque(n.Pos(), subject))
	position, count := 0, 0
	for item := range n.Children {
		if item.Kind() == "case_pattern" {
			count++
		}
	}
	for item := range n.Children {
		if item.Kind() != "case_pattern" {
			continue
		}
		m.item(item, subject, position)
		if item.Child(0).Kind() == "splat_pattern" {
			position -= count // the items after a star are counted from the end
		}
		position++
	}
}

func (m *matcher) class(n syntax.Node, subject code.Node) {
	m.tests = append(m.tests, form.Opaque(n.Pos(), subject, m.Child(n, 0)))
	for arg := range n.Children {
		if arg.Kind() != "case_pattern" {
			continue
		}
		if keyword := arg.Child(0); keyword.Kind() == "keyword_pattern" {
			m.pattern(keyword.Child(1), m.Attr(arg.Pos(), subject, keyword.Child(0).Text()))
		} else {
			// Which attribute a position stands for is up to the class.
			m.pattern(arg, form.Opaque(arg.Pos(), subject))
		}
	}
}

func (m *matcher) mapping(n syntax.Node, subject code.Node) {
	m.tests = append(m.tests, form.Opaque(n.Pos(), subject))
	var key syntax.Node
	for part := range n.Children {
		switch part.FieldName() {
		case "key":
			key = part
		case "value":
			m.pattern(part, &code.Index{Pos: part.Pos(), X: subject, Key: m.Operand(part, key)})
		default:
			m.pattern(part, subject)
		}
	}
}
