package flow

import (
	"slices"

	"github.com/stripes/stripes/internal/agent/words"
	"github.com/stripes/stripes/internal/facts/code"
)

// catchRun watches what one handler does with its error.
type catchRun struct {
	// frame is that of a catch clause, and def the function that a promise calls in its place.
	frame *frame
	def   *code.Func
	// told means that the failure went on to someone; kept, that it was put in a variable for later.
	told, kept, logged, printed bool
	// replaced means that the handler returned an ordinary result, and returned that only its result tells of the failure.
	replaced, returned bool
	// overwrote means that it stored an ordinary result.
	overwrote bool
	// emptied means that this result is an empty list.
	emptied bool
	promise bool
	// atLimit means that it catches a run that has hit its limit.
	atLimit bool
	// arguments is whether the last call was given the failure.
	arguments bool
}

// maxHelperDepth is how far below a tool a handler may be and still decide the tool's result.
const maxHelperDepth = 3

func (m *machine) execTry(n *code.Try) exit {
	before := m.cond
	var body exit
	did := m.watch(&activity{}, func() { body = m.execAll(n.Body) })
	if code.Holds(startsTask, n.Body...) && !code.Holds(joinsTask, n.Body...) {
		did &^= calledModel | ranAgent | calledTool
	}
	if m.awaitsArgument(n) {
		did |= didIO
	}
	if body == next {
		body = m.execAll(n.Else)
	}
	outcomes := []outcome{{exit: body, cond: m.cond, refined: m.cond != before}}
	m.cond = before
	for i := range n.Handlers {
		outcomes = append(outcomes, m.execHandler(n, &n.Handlers[i], did))
	}
	out := m.rejoin(outcomes...)
	if final := m.execAll(n.Finally); final != next {
		return final
	}
	return out
}

// startsTask reports whether a statement leaves work to run by itself, so that no handler around it sees that work fail.
func startsTask(n code.Node) bool {
	call, ok := n.(*code.Call)
	return ok && words.Detaching.Is(lastName(call.Fn))
}

func joinsTask(n code.Node) bool {
	_, waits := n.(*code.Loop)
	return waits || words.Joining.Is(lastName(n))
}

// awaitsArgument reports whether a try block returns the outcome of a request that its caller started.
func (m *machine) awaitsArgument(try *code.Try) bool {
	if m.tool == nil || m.frame.fn == nil || m.language() != code.TypeScript || len(m.frame.fn.def.Params) != 1 || len(m.frame.fn.def.Body) != 1 {
		return false
	}
	return leaves(try.Body) && m.lookup(m.frame.fn.def.Params[0].Name).is(fromOutside)
}

func (m *machine) execHandler(try *code.Try, h *code.Handler, did deeds) outcome {
	outer, run := m.catch, &catchRun{frame: m.frame, atLimit: did&ranAgent != 0 && catchesLimit(h)}
	m.catch = run
	var again deeds
	out := m.branch(nil, true, func() (out exit) {
		if h.Name != "" {
			m.assign(&code.Name{ID: h.Name}, unknownFrom(fromError, h.Name), true)
		}
		m.forgetResults(try)
		again = m.watch(&activity{}, func() { out = m.execAll(h.Body) })
		return out
	})
	m.catch = outer
	// A handler that tries again, or tries another way, has not had the last word. That of a retry loop has, once the loop gives up.
	retrying := m.rounds != nil && m.rounds.retry && m.rounds.frame == m.frame && out.exit <= continued
	goesOn := again&did&(calledModel|ranAgent|didIO) != 0 || out.exit == next && m.triesAgain(try) || retrying && m.reportsAfter(m.rounds.loop)
	run.told = run.told || out.exit == next && m.abortsAfter(try)
	if retrying && !goesOn && !run.told && !run.kept {
		m.frame.gaveUp = m.rounds
	}
	// What fails while another failure is being handled is no more than part of that.
	goesOn = goesOn || outer.watching(m) && len(h.Body) == 0
	// An expected error is a failure all the same if it stops an action, and the handler says so.
	if expected := benign(h) && (!run.logged || did&acted == 0); !goesOn && !expected && !m.dormant() {
		m.judge(run, try, m.at(h), did)
	}
	return out
}

// forgetResults marks the variables that a try block fetches into: after a failure they hold what they held before.
func (m *machine) forgetResults(try *code.Try) {
	if m.tool == nil || m.language() == code.Go {
		return
	}
	for _, n := range try.Body {
		if assign, ok := n.(*code.Assign); ok {
			if s, _ := m.frame.scope.slot(code.Dotted(assign.Target)); s != nil && s.local && s.v.is(fromOutside) {
				m.set(s, anything.with(standIn))
			}
		}
	}
}

func (c *catchRun) watching(m *machine) bool {
	return c != nil && (c.frame == m.frame || c.def != nil && m.frame.fn != nil && m.frame.fn.def == c.def)
}

func (c *catchRun) raising(m *machine) {
	if c != nil && (c.frame == m.frame || m.frame.caller == c.frame && !m.dormant()) {
		c.told = true
	}
}

// pass notes a value that is handed to someone else.
func (c *catchRun) pass(m *machine, v *value) {
	if c.watching(m) && failing(v, partsDepth) {
		c.told = true
	}
}

// delegating notes a handler that returns what a function named for failures makes, or a call that sends the failure on.
func (c *catchRun) delegating(m *machine, result code.Node) {
	if call, ok := result.(*code.Call); ok && c.watching(m) && (words.Failure.Any(lastName(call.Fn)) || c.arguments && words.Changes.First(lastName(call.Fn))) {
		c.told = true
	}
}

func (c *catchRun) returning(m *machine, v *value) *value {
	if !c.watching(m) {
		return v
	}
	// A command that shows the error and returns a number above 0 gives an exit status.
	exitStatus := m.tool == nil && (c.printed || c.logged) && v.kind == number && v.num > 0
	if exitStatus || v.kind == boolean && v.num == 0 || failing(v, partsDepth) {
		c.told, c.returned = true, !c.told
		return v
	}
	c.replaced, c.emptied = true, v.kind == list && len(v.obj.items) == 0 && v.obj.rest == nil
	return v.with(standIn)
}

// assigned notes a value that a handler stores, and returns it as it is to be stored.
func (c *catchRun) assigned(m *machine, n *code.Assign, v *value) *value {
	if !c.watching(m) {
		return v
	}
	name := lastName(n.Target)
	if failing(v, partsDepth) || words.Failure.Any(name) && !n.Update || words.Success.Is(name) || name == "exitCode" {
		_, variable := n.Target.(*code.Name)
		c.kept, c.told = true, c.told || !variable
		return v
	}
	c.overwrote = c.overwrote || words.FreeText.Last(name)
	return v.with(standIn)
}

func (c *catchRun) calling(m *machine, a *arguments) {
	if c.watching(m) {
		c.arguments = slices.ContainsFunc(a.all(), func(v *value) bool { return failing(v, partsDepth) })
	}
}

// called notes a call made for its own sake: a log line, or a way of telling someone.
func (c *catchRun) called(m *machine, n *code.Call) {
	if !c.watching(m) {
		return
	}
	switch name := calleeName(n); {
	case words.Logging.Any(name) || words.Printing.Any(name) || onlyLogs(m.lookup(name)):
		c.logged = true
		c.printed = c.printed || words.Printing.Any(name) && c.arguments
	case c.arguments || words.Failure.Any(name):
		c.told = true
	}
}

// onlyLogs reports whether a value is a function that does nothing but write to a log.
func onlyLogs(v *value) bool {
	return v.kind == function && len(v.fn.def.Body) > 0 && !slices.ContainsFunc(v.fn.def.Body, func(n code.Node) bool {
		call, ok := n.(*code.Call)
		return !ok || !words.Logging.Any(calleeName(call)) || words.Printing.Any(calleeName(call))
	})
}

// calleeName is the text of what a call calls, with the calls in it left out.
func calleeName(n *code.Call) string {
	name := ""
	for part := n.Fn; ; {
		switch p := part.(type) {
		case *code.Attr:
			name, part = "."+p.Name+name, p.X
		case *code.Call:
			part = p.Fn
		default:
			return lastName(part) + name
		}
	}
}

// evalCatch is promise.catch(handler): a try around the promise, whose handler's result takes the promise's place.
func (m *machine) evalCatch(promise code.Node, n *code.Call) *value {
	var v, instead *value
	did := m.watch(&activity{}, func() { v = m.eval(promise) })
	handler := m.eval(n.Args[0].Value).first(function)
	if handler == nil {
		if words.Logging.Any(code.Dotted(n.Args[0].Value)) && !m.dormant() {
			m.judge(&catchRun{logged: true, printed: true, promise: true}, &code.Try{Body: []code.Node{promise}}, m.at(n), did)
		}
		return v
	}
	outer, run := m.catch, &catchRun{def: handler.fn.def, promise: true}
	m.catch = run
	m.branch(nil, true, func() exit {
		instead = m.call(handler, positional(unknownFrom(fromError, "error")))
		return next
	})
	m.catch = outer
	if instead == diverged {
		run.told, instead = true, nil
	}
	run.replaced = run.replaced && instead != nothing && instead.first(null) == nil || !run.logged && !run.told
	if !m.dormant() {
		m.judge(run, &code.Try{Body: []code.Node{promise}}, m.at(n), did)
	}
	return join(v, instead)
}

// execChecked runs the first branch of an if. In a tool, one that a bad status leads to is a handler.
func (m *machine) execChecked(n *code.If) exit {
	if m.dormant() || m.catch != nil || !testsForFailure(n.Cond) || !m.reviewing && (m.tool == nil || m.did&didIO == 0 && !m.lookup(rootName(subjectOf(n.Cond))).is(fromOutside) || !leaves(n.Then)) {
		return m.execAll(n.Then)
	}
	run := &catchRun{frame: m.frame}
	m.catch = run
	out := m.execAll(n.Then)
	m.catch = nil
	if !m.reviewing {
		m.judge(run, &code.Try{Body: []code.Node{n}}, m.at(n), didIO)
	} else if run.overwrote && !run.told {
		m.found.handlers = append(m.found.handlers, Handler{Origin: m.origin(m.at(n)), Central: true})
	}
	return out
}
