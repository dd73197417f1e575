package golang

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/facts/code"
	"github.com/stripes/stripes/internal/facts/frontend/form"
)

// A file is lowered without its types, so an error is recognised by its name and by how it is used.

// errorState is what is known of an error variable at a statement. It is zero when nothing is.
type errorState uint8

const (
	// mayFail holds the error of a call that was not checked.
	mayFail errorState = iota + 1
	// failed is not nil.
	failed
)

func (l *lowerer) setError(name string, state errorState) {
	if l.fn.errors == nil {
		l.fn.errors = map[string]errorState{}
	}
	l.fn.errors[name] = state
}

// isErrorName accepts err, readErr, werr and err2.
func isErrorName(name string) bool {
	name = strings.TrimRight(name, "0123456789_")
	return strings.HasSuffix(name, "Err") && name != "stdErr" || strings.HasSuffix(name, "err") && name != "stderr"
}

// mayBeErrorName also accepts e, errRead and readError, which are errors only if they are checked like one.
func mayBeErrorName(name string) bool {
	return isErrorName(name) || name == "e" || name == "er" || strings.HasPrefix(name, "err") || strings.HasSuffix(name, "Error")
}

// errorTarget returns the name to which s assigns the error of a call, or "" if it does no such thing.
func (l *lowerer) errorTarget(s *ast.AssignStmt, checked bool) string {
	call, ok := s.Rhs[0].(*ast.CallExpr)
	if !ok || len(s.Rhs) != 1 || isIdent(call.Fun, "recover") || isBuiltinType(call.Fun) {
		return ""
	}
	if len(s.Lhs) == 1 && l.makesError(call) {
		return ""
	}
	name := identName(s.Lhs[len(s.Lhs)-1])
	if signature := l.funcs[identName(call.Fun)]; signature != nil {
		if returnsError(signature) {
			return name
		}
		return ""
	}
	if name == form.Blank || isErrorName(name) || checked && mayBeErrorName(name) {
		return name
	}
	return ""
}

// makesError reports whether x builds an error, as opposed to passing on one that may be nil.
func (l *lowerer) makesError(x ast.Expr) bool {
	switch x := ast.Unparen(x).(type) {
	case *ast.CompositeLit:
		return true
	case *ast.UnaryExpr:
		return x.Op == token.AND
	case *ast.Ident:
		return l.fn.errors[x.Name] == failed || isSentinel(x.Name) && !l.isUnchecked(x.Name)
	case *ast.SelectorExpr:
		return l.packages[identName(x.X)] || isSentinel(x.Sel.Name)
	case *ast.CallExpr:
		name := identName(x.Fun)
		if selector, ok := x.Fun.(*ast.SelectorExpr); ok {
			name = selector.Sel.Name
			if isIdent(selector.X, "errors") && name == "New" || isIdent(selector.X, "status") && name == "Error" {
				return true
			}
		}
		constructs := strings.HasPrefix(strings.ToLower(name), "new") && strings.Contains(name, "Err")
		return name == "Errorf" || constructs
	}
	return false
}

func (l *lowerer) isUnchecked(name string) bool { return l.fn.errors[name] == mayFail }

// isSentinel accepts ErrNotFound and errNotFound.
func isSentinel(name string) bool {
	return len(name) > len("err") && strings.EqualFold(name[:3], "err") && ast.IsExported(name[3:])
}

// comparedWithNil reads "name == nil" and "name != nil".
func comparedWithNil(cond ast.Expr) (name string, op token.Token) {
	if x, ok := ast.Unparen(cond).(*ast.BinaryExpr); ok && (x.Op == token.EQL || x.Op == token.NEQ) {
		switch {
		case isIdent(x.Y, "nil"):
			return identName(x.X), x.Op
		case isIdent(x.X, "nil"):
			return identName(x.Y), x.Op
		}
	}
	return "", token.ILLEGAL
}

// failedIf returns the variable that is not nil when cond has the given outcome, or "".
func failedIf(cond ast.Expr, outcome bool) string {
	// A nil check comes first in a conjunction, since it guards the rest.
	for outcome {
		both, ok := cond.(*ast.BinaryExpr)
		if !ok || both.Op != token.LAND {
			break
		}
		cond = both.X
	}
	if call, ok := cond.(*ast.CallExpr); ok && outcome && len(call.Args) > 0 {
		if selector, ok := call.Fun.(*ast.SelectorExpr); ok && isIdent(selector.X, "errors") {
			return identName(call.Args[0])
		}
	}
	if name, op := comparedWithNil(cond); (op == token.NEQ) == outcome && mayBeErrorName(name) {
		return name
	}
	return ""
}

// knowingFailed lowers statements that run only when the variable name, if there is one, is not nil.
func (l *lowerer) knowingFailed(name string, list []ast.Stmt) []code.Node {
	if name != "" {
		defer l.setError(name, l.fn.errors[name])
		l.setError(name, failed)
	}
	return l.statements(nil, list)
}

func (l *lowerer) branches(s *ast.IfStmt) (then, otherwise []code.Node) {
	then = l.knowingFailed(failedIf(s.Cond, true), s.Body.List)
	if s.Else != nil {
		otherwise = l.knowingFailed(failedIf(s.Cond, false), []ast.Stmt{s.Else})
	}
	return then, otherwise
}

// isChecked reports whether s gets an error from a call, and check compares just that with nil.
func (l *lowerer) isChecked(s ast.Stmt, check *ast.IfStmt) bool {
	assign, ok := s.(*ast.AssignStmt)
	name, _ := comparedWithNil(check.Cond)
	return ok && name != "" && l.errorTarget(assign, true) == name
}

// try lowers an if that checks the error which its first part gets.
func (l *lowerer) try(s *ast.IfStmt) code.Node {
	assign, _ := s.Init.(*ast.AssignStmt)
	name, op := comparedWithNil(s.Cond)
	l.declared.add(name)
	try := &code.Try{Pos: l.pos(assign), Body: []code.Node{l.withoutError(assign)}}
	handler := code.Handler{Pos: l.pos(s), Name: name}
	l.setError(name, mayFail)
	if handler.Body, try.Else = l.branches(s); op == token.EQL {
		handler.Body, try.Else = try.Else, handler.Body
	}
	try.Handlers = []code.Handler{handler}
	return try
}

func (l *lowerer) returnStatement(out []code.Node, s *ast.ReturnStmt) []code.Node {
	pos := l.pos(s)
	switch results := s.Results; {
	case len(results) == 0:
		return l.bareReturn(out, pos)
	case !l.fn.fails || len(results) != len(l.fn.results)+1:
		return append(out, &code.Return{Pos: pos, X: form.Several(pos, l.exprs(results))})
	}
	values, err := s.Results[:len(s.Results)-1], s.Results[len(s.Results)-1]
	result := form.Several(pos, l.exprs(values))
	switch {
	case isIdent(err, "nil"):
	case l.raises(values, err):
		if form.HasEffect(result) {
			out = append(out, result)
		}
		return append(out, &code.Raise{Pos: pos, X: l.expr(err)})
	case identName(err) != "":
		out = append(out, l.raiseUnlessNil(pos, identName(err)))
	case result == nil:
		result = l.expr(err)
	default:
		out = append(out, l.expr(err))
	}
	return append(out, &code.Return{Pos: pos, X: result})
}

// raises reports whether returning values with err is certain to be a failure.
func (l *lowerer) raises(values []ast.Expr, err ast.Expr) bool {
	if l.makesError(err) {
		return true
	}
	call, isCall := err.(*ast.CallExpr)
	if isCall && slices.ContainsFunc(call.Args, l.hasFailed) {
		return true
	}
	// Code that has no value to give returns zeros, but a function with no other result says nothing by that.
	gaveUp := !slices.ContainsFunc(values, func(x ast.Expr) bool { return !isZero(x) })
	if len(values) == 0 {
		return !isCall && !l.isUnchecked(identName(err))
	}
	return gaveUp
}

// hasFailed reports whether x is an error variable that is known not to be nil.
func (l *lowerer) hasFailed(x ast.Expr) bool { return l.fn.errors[identName(x)] == failed }

func isZero(x ast.Expr) bool {
	switch x := x.(type) {
	case *ast.Ident:
		return x.Name == "nil" || x.Name == "false" || x.Name == "zero"
	case *ast.BasicLit:
		return x.Value == "0" || x.Value == `""`
	case *ast.CompositeLit:
		return len(x.Elts) == 0
	}
	return false
}

func (l *lowerer) bareReturn(out []code.Node, pos code.Pos) []code.Node {
	// Every bare return repeats the results, so a list longer than any real one is cut.
	const maxResults = 32
	if name := l.fn.errorName; l.fn.errors[name] == failed {
		return append(out, &code.Raise{Pos: pos, X: l.Name(pos, name)})
	} else if l.fn.fails && name != form.Blank {
		out = append(out, l.raiseUnlessNil(pos, name))
	}
	var results []code.Node
	for _, name := range l.fn.results[:min(len(l.fn.results), maxResults)] {
		results = append(results, l.Name(pos, name))
	}
	return append(out, &code.Return{Pos: pos, X: form.Several(pos, results)})
}

func (l *lowerer) raiseUnlessNil(pos code.Pos, name string) code.Node {
	err := l.Name(pos, name)
	return &code.If{Pos: pos, Cond: form.Binary(pos, err, "!=", &code.Nil{Pos: pos}), Then: []code.Node{&code.Raise{Pos: pos, X: err}}}
}
