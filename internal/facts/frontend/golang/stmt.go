package golang

import (
	"go/ast"
	"go/token"

	"github.com/stripes/stripes/internal/facts/code"
	"github.com/stripes/stripes/internal/facts/frontend/form"
)

func (l *lowerer) statements(out []code.Node, list []ast.Stmt) []code.Node {
	for i := 0; i < len(list); i++ {
		if i+1 < len(list) {
			if check, ok := list[i+1].(*ast.IfStmt); ok && check.Init == nil && l.isChecked(list[i], check) {
				out = l.statement(out, &ast.IfStmt{If: check.If, Init: list[i], Cond: check.Cond, Body: check.Body, Else: check.Else}, "")
				i++
				continue
			}
		}
		out = l.statement(out, list[i], "")
	}
	return out
}

func (l *lowerer) statement(out []code.Node, s ast.Stmt, label string) []code.Node {
	if s == nil {
		return out
	}
	pos := l.pos(s)
	if !l.descend(pos) {
		return append(out, form.Opaque(pos))
	}
	defer l.ascend()
	switch s := s.(type) {
	case *ast.ExprStmt:
		if call, ok := s.X.(*ast.CallExpr); ok && isIdent(call.Fun, "panic") && len(call.Args) == 1 {
			return append(out, &code.Raise{Pos: pos, X: l.expr(call.Args[0])})
		}
		return append(out, timed(l.expr(s.X), code.Bare))
	case *ast.AssignStmt:
		return l.assignment(out, s)
	case *ast.IfStmt:
		return l.ifStatement(out, s)
	case *ast.ReturnStmt:
		return l.returnStatement(out, s)
	case *ast.DeclStmt:
		return l.declaration(out, s.Decl)
	case *ast.IncDecStmt:
		op := code.Add
		if s.Tok == token.DEC {
			op = code.Sub
		}
		return append(out, l.Update(pos, l.expr(s.X), op, &code.Num{Pos: pos, Value: 1}))
	case *ast.ForStmt:
		out = l.statement(out, s.Init, "")
		return l.loop(out, &code.Loop{Pos: pos, Cond: l.expr(s.Cond), Post: l.statement(nil, s.Post, "")}, s.Body, label)
	case *ast.RangeStmt:
		return l.loop(out, &code.Loop{Pos: pos, Key: l.rangeVariable(s.Key), Target: l.rangeVariable(s.Value), Over: l.expr(s.X)}, s.Body, label)
	case *ast.SwitchStmt:
		return l.switchStatement(l.statement(out, s.Init, ""), s, label)
	case *ast.TypeSwitchStmt:
		return l.typeSwitch(l.statement(out, s.Init, ""), s, label)
	case *ast.SelectStmt:
		return l.selectStatement(out, s, label)
	case *ast.BranchStmt:
		return l.branch(out, pos, s)
	case *ast.LabeledStmt:
		return l.statement(out, s.Stmt, s.Label.Name)
	case *ast.BlockStmt:
		return l.statements(out, s.List)
	case *ast.SendStmt:
		return append(out, l.CallWith(pos, l.Attr(pos, l.expr(s.Chan), "append"), l.expr(s.Value)))
	case *ast.GoStmt:
		return append(out, timed(l.expr(s.Call), code.Detached))
	case *ast.DeferStmt:
		call := l.expr(s.Call)
		l.fn.deferred = append(l.fn.deferred, call)
	}
	return out
}

func timed(n code.Node, timing code.Timing) code.Node {
	if call, ok := n.(*code.Call); ok {
		call.Timing = timing
	}
	return n
}

func (l *lowerer) ifStatement(out []code.Node, s *ast.IfStmt) []code.Node {
	if l.isChecked(s.Init, s) {
		return append(out, l.try(s))
	}
	out = l.statement(out, s.Init, "")
	branch := &code.If{Pos: l.pos(s), Cond: l.expr(s.Cond)}
	branch.Then, branch.Else = l.branches(s)
	return append(out, branch)
}

func (l *lowerer) loop(out []code.Node, loop *code.Loop, body *ast.BlockStmt, label string) []code.Node {
	l.EnterLoop(label)
	loop.End, loop.Body = l.end(body), l.statements(nil, body.List)
	return l.LeaveLoop(out, loop)
}

func (l *lowerer) rangeVariable(x ast.Expr) code.Node {
	if x == nil || isIdent(x, form.Blank) {
		return nil
	}
	return l.target(x)
}

func (l *lowerer) branch(out []code.Node, pos code.Pos, s *ast.BranchStmt) []code.Node {
	label := ""
	if s.Label != nil {
		label = s.Label.Name
	}
	switch s.Tok {
	case token.BREAK:
		return append(out, l.Break(pos, label))
	case token.CONTINUE:
		return append(out, l.Continue(pos, label))
	default: // The switch deals with fallthrough, and the form has no goto.
		return out
	}
}

// clauses lowers the arms of a switch or a select, each by arm.
func clauses[Clause ast.Stmt](l *lowerer, out []code.Node, body *ast.BlockStmt, label string, arm func(Clause) form.Case) []code.Node {
	l.EnterSwitch(label)
	cases := make([]form.Case, 0, len(body.List))
	for _, s := range body.List {
		if clause, ok := s.(Clause); ok {
			cases = append(cases, arm(clause))
		}
	}
	return l.LeaveSwitch(out, cases)
}

func (l *lowerer) switchStatement(out []code.Node, s *ast.SwitchStmt, label string) []code.Node {
	var subject code.Node
	if s.Tag != nil {
		out, subject = l.Subject(out, l.expr(s.Tag))
	}
	return clauses(l, out, s.Body, label, func(clause *ast.CaseClause) form.Case {
		arm := form.Case{Pos: l.pos(clause)}
		failed := ""
		switch values := l.exprs(clause.List); {
		case len(values) == 0:
		case subject != nil:
			arm.Cond = form.Matches(arm.Pos, subject, values)
		default:
			arm.Cond, failed = form.Join(code.Or, values), failedIf(clause.List[0], true)
		}
		arm.Body = l.knowingFailed(failed, clause.Body)
		if n := len(clause.Body); n > 0 {
			last, ok := clause.Body[n-1].(*ast.BranchStmt)
			arm.FallsThrough = ok && last.Tok == token.FALLTHROUGH
		}
		return arm
	})
}

func (l *lowerer) typeSwitch(out []code.Node, s *ast.TypeSwitchStmt, label string) []code.Node {
	var tested ast.Expr
	variable := ""
	switch guard := s.Assign.(type) {
	case *ast.AssignStmt:
		variable, tested = identName(guard.Lhs[0]), guard.Rhs[0]
		l.declared.add(variable)
	case *ast.ExprStmt:
		tested = guard.X
	default:
		return out
	}
	out, subject := l.Subject(out, l.expr(tested))
	return clauses(l, out, s.Body, label, func(clause *ast.CaseClause) form.Case {
		arm := form.Case{Pos: l.pos(clause)}
		parts := []code.Node{subject}
		for _, t := range clause.List {
			parts = append(parts, l.reduce(t))
		}
		if len(clause.List) > 0 {
			arm.Cond = form.Opaque(arm.Pos, parts...)
		}
		if variable != "" {
			bound := l.Declare(arm.Pos, variable, subject)
			if len(clause.List) == 1 && !isIdent(clause.List[0], "nil") {
				bound.Type = parts[1]
			}
			arm.Body = []code.Node{bound}
		}
		arm.Body = l.statements(arm.Body, clause.Body)
		return arm
	})
}

func (l *lowerer) selectStatement(out []code.Node, s *ast.SelectStmt, label string) []code.Node {
	return clauses(l, out, s.Body, label, func(clause *ast.CommClause) form.Case {
		arm := form.Case{Pos: l.pos(clause)}
		if clause.Comm != nil {
			arm.Cond = form.Opaque(arm.Pos, l.statement(nil, clause.Comm, "")...)
		}
		arm.Body = l.statements(nil, clause.Body)
		return arm
	})
}
