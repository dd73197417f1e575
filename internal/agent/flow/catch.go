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
	// replaced means that the handler returned an ordinary result.
	replaced bool
	promise  bool
	// arguments is whether the last call was given the failure.
	arguments bool
}

// maxHelperDepth is how far below a tool a handler may be and still decide the tool's result.
const maxHelperDepth = 3

func (m *machine) execTry(n *code.Try) exit {
	before := m.cond
	var body exit
	did := m.watch(&activity{}, func() { body = m.execAll(n.Body) })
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

func (m *machine) execHandler(try *code.Try, h *code.Handler, did deeds) outcome {
	outer, run := m.catch, &catchRun{frame: m.frame}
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
	if again&did&(calledModel|ranAgent|didIO) == 0 && !benign(h) && !m.dormant() && !(retrying && m.reportsAfter(m.rounds.loop)) {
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

// benign reports whether a handler catches only errors that are no failure of a tool or a model.
func benign(h *code.Handler) bool {
	found := len(h.Types) > 0
	for _, types := range h.Types {
		code.Walk(types, func(n code.Node) bool {
			if _, several := n.(*code.List); several {
				return true
			}
			found = found && (words.Benign.Is(lastName(n)) || !words.Faults.Any(lastName(n)))
			return false
		})
	}
	return found
}

// judge records a handler, if what it covers is a tool's work or a model call.
func (m *machine) judge(run *catchRun, try *code.Try, at place, did deeds) {
	h := Handler{Origin: m.origin(at)}
	switch {
	case run.told || run.kept && !run.replaced:
		h.Handling = Surfaced
	case run.logged:
		h.Handling = Logged
	}
	if m.tool != nil {
		m.judgeInTool(run, try, h, did)
		return
	}
	// A tool call is caught by the loop or by its dispatcher, not by just any function that sees the arguments.
	if fn := m.frame.fn; fn != nil && (m.loop == nil || m.loop.frame != m.frame) && m.frame.depth > 1 && fn.def.Name != "" && !words.Dispatch.Any(fn.def.Name) && !words.Invoking.Any(fn.def.Name) {
		did &^= calledTool
	}
	if did&(calledModel|calledTool|ranAgent|readStream) == 0 || m.frame.fn != nil && words.Incidental.Any(m.frame.fn.def.Name) {
		return
	}
	c := caught{Handler: h, did: did, replaces: run.replaced, hook: m.dispatches != nil}
	if loop := m.loop; loop != nil && !loop.paced {
		for c.loop = loop; c.loop.retry && c.loop.outer != nil; {
			c.loop = c.loop.outer
		}
		c.near = c.loop.frame == nil || m.frame.depth-c.loop.frame.depth <= maxHelperDepth
	} else if run.printed && !run.replaced && did&calledTool == 0 {
		c.Handling = Surfaced // Outside the agent's loop, the terminal is the caller.
	}
	c.Model = did&(calledModel|ranAgent|readStream) != 0
	m.found.catches = append(m.found.catches, c)
}

func (m *machine) judgeInTool(run *catchRun, try *code.Try, h Handler, did deeds) {
	depth := max(0, m.frame.depth-m.tool.depth)
	if did&(didIO|acted|calledModel) == 0 || len(try.Body) == 0 || depth >= maxHelperDepth || incidental(try, m.frame.fn) {
		return
	}
	// An optional step that fails leaves the rest of the tool to do its work.
	outermost := m.frame.fn != nil && slices.Contains(m.frame.fn.def.Body, code.Node(try))
	main := did&acted != 0 && !m.tool.actedBefore(try.Body[0].Line(), m.frame.file)
	whole := run.promise && main || outermost && (leaves(try.Body) || main)
	switch {
	case m.found.large && h.Handling != Surfaced && (depth > 1 || !outermost):
	case depth == 0 && (run.replaced && run.def == nil || h.Handling == Surfaced) || depth <= 1 && whole && (depth == 0 || did&acted != 0):
		m.tool.handlers = append(m.tool.handlers, h)
	case h.Handling != Surfaced && (depth == 0 || m.frame.fn != nil && !words.Probes.First(m.frame.fn.def.Name)):
		m.tool.deeper = append(m.tool.deeper, h)
	}
}

// actedBefore reports whether the tool had an effect earlier in the file than a line.
func (r *toolRun) actedBefore(line int, f *file) bool {
	return slices.ContainsFunc(r.effects, func(e *effect) bool { return !e.Dormant && e.depth == 0 && e.Path == f.path && e.Line < line })
}

// caught is a handler outside any tool, before it is known whether its loop is the agent's.
type caught struct {
	Handler
	did  deeds
	loop *loopRun
	// near means that it is in the loop's own function, or a few calls below.
	near     bool
	replaces bool
	// hook means that it is in middleware, which the library runs around each tool call.
	hook bool
}

// placedHandlers decides which handlers are on the main path: those around the tool calls or the model call
// of an agent's loop, and those around a whole run unless another such handler passes failures on.
func (m *machine) placedHandlers() []Handler {
	passedOn := slices.ContainsFunc(m.found.catches, func(c caught) bool { return c.did&ranAgent != 0 && c.Handling == Surfaced })
	var all []Handler
	for _, c := range m.found.catches {
		switch loop := c.loop; {
		case c.hook:
			c.Central = c.did&calledTool != 0
		case c.did&ranAgent != 0:
			c.Central = c.Handling == Surfaced || !passedOn
		case loop != nil && (loop.drives || loop.library != nil || len(loop.limits) > 0 && !loop.retry):
			c.Central = c.near && c.did&(calledTool|offeredTools) != 0 || c.did&calledModel != 0 && loop.inside.did&offeredTools == 0
		default:
			c.Central = c.did&offeredTools != 0 && c.Rank == FromEntry || c.did&readStream != 0 && c.Handling == Masked
		}
		all = append(all, c.Handler)
	}
	// In a large repository, a handler that merely carries on is taken for an optional step, if another passes such failures on.
	for i, c := range m.found.catches {
		if m.found.large && !c.replaces && c.Handling != Surfaced && slices.ContainsFunc(all, func(h Handler) bool { return h.Handling == Surfaced && (h.Central || h.Path == c.Path) }) {
			all[i].Central = false
		}
	}
	return all
}

// incidental reports whether a try block only does bookkeeping, going by the names of its calls and of its function.
func incidental(try *code.Try, fn *closure) bool {
	if fn != nil && words.Incidental.Any(fn.def.Name) && fn.tool == nil {
		return true
	}
	return !slices.ContainsFunc(try.Body, func(n code.Node) bool {
		call, ok := n.(*code.Call)
		if !ok {
			return true
		}
		described := words.Incidental.Any(code.Dotted(call.Fn))
		code.Walk(call, func(n code.Node) bool {
			if _, isText := n.(*code.Str); isText || lastName(n) != "" {
				described = described || words.Incidental.Any(lastName(n)) || isText && words.Incidental.Any(n.(*code.Str).Value)
			}
			return !described
		})
		return !described
	})
}

// standsFor reports whether a result is, or is little more than, what a handler put in a failure's place.
func standsFor(v *value) bool {
	return slices.ContainsFunc(v.each(), func(alt *value) bool {
		o := alt.obj
		return alt.taint&standIn != 0 || o != nil && len(o.slots) <= 2 && slices.ContainsFunc(o.slots, func(s *slot) bool { return s.v.is(standIn) })
	})
}

// failing reports whether a value tells of a failure.
func failing(v *value, depth int) bool {
	if v.is(fromError) {
		return true
	}
	for _, alt := range v.each() {
		switch {
		case alt.kind == text && (words.Failure.Any(alt.str) || foreignWording(alt.str)):
			return true
		case alt.kind == foreign && words.Failure.Any(alt.ext.path):
			return true
		case alt.obj != nil && depth > 0 && failingObject(alt.obj, depth-1):
			return true
		}
	}
	return false
}

// foreignWording reports whether a message is in a script whose words we cannot read. Such a message gets the benefit of the doubt.
func foreignWording(s string) bool {
	return slices.ContainsFunc([]rune(s), func(r rune) bool { return r >= 0x370 && r < 0x2000 || r >= 0x3040 && r < 0xD800 })
}

func failingObject(o *object, depth int) bool {
	if o.cls != nil && words.Failure.Any(o.cls.def.Name) {
		return true
	}
	for i, key := range o.keys {
		v := o.slots[i].v
		if v == nil {
			continue
		}
		off := v.kind == null || v.kind == boolean && v.num == 0
		if words.Failure.Any(key) && !off || off && v.kind == boolean && words.Success.Is(key) || failing(v, depth) {
			return true
		}
	}
	return slices.ContainsFunc(o.items, func(v *value) bool { return failing(v, depth) })
}

const failingDepth = 3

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
	if c.watching(m) && failing(v, failingDepth) {
		c.told = true
	}
}

// delegating notes a handler that returns what a function named for failures makes.
func (c *catchRun) delegating(m *machine, result code.Node) {
	if call, ok := result.(*code.Call); ok && c.watching(m) && words.Failure.Any(lastName(call.Fn)) {
		c.told = true
	}
}

func (c *catchRun) returning(m *machine, v *value) *value {
	if !c.watching(m) {
		return v
	}
	if v.kind == boolean && v.num == 0 || failing(v, failingDepth) {
		c.told = true
		return v
	}
	c.replaced = true
	return v.with(standIn)
}

// assigned notes a value that a handler stores, and returns it as it is to be stored.
func (c *catchRun) assigned(m *machine, n *code.Assign, v *value) *value {
	if !c.watching(m) {
		return v
	}
	name := lastName(n.Target)
	if failing(v, failingDepth) || words.Failure.Any(name) && !n.Update || words.Success.Is(name) || name == "exitCode" {
		_, variable := n.Target.(*code.Name)
		c.kept, c.told = true, c.told || !variable
		return v
	}
	return v.with(standIn)
}

func (c *catchRun) calling(m *machine, a *arguments) {
	if c.watching(m) {
		c.arguments = slices.ContainsFunc(a.all(), func(v *value) bool { return failing(v, failingDepth) })
	}
}

// called notes a call made for its own sake: a log line, or a way of telling someone.
func (c *catchRun) called(m *machine, n *code.Call) {
	if !c.watching(m) {
		return
	}
	switch name := calleeName(n); {
	case words.Logging.Any(name) || words.Printing.Any(name):
		c.logged = true
		c.printed = c.printed || words.Printing.Any(name) && c.arguments
	case c.arguments || words.Failure.Any(name):
		c.told = true
	}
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

// pending is how many handlers wait to see whether their results get out of the tool. r may be nil.
func (r *toolRun) pending() int {
	if r == nil {
		return 0
	}
	return len(r.deeper)
}

// dropUnless forgets the handlers met in a call, unless its result is one of theirs.
func (r *toolRun) dropUnless(result *value, since int) {
	if r != nil && (result == nil || !standsFor(result)) {
		r.deeper = r.deeper[:since]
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
	if m.tool == nil || m.did&didIO == 0 || m.dormant() || m.catch != nil || !testsForFailure(n.Cond) || !leaves(n.Then) {
		return m.execAll(n.Then)
	}
	run := &catchRun{frame: m.frame}
	m.catch = run
	out := m.execAll(n.Then)
	m.catch = nil
	m.judge(run, &code.Try{Body: []code.Node{n}}, m.at(n), didIO)
	return out
}

// testsForFailure reports whether a condition holds when a response or a process has failed.
func testsForFailure(test code.Node) bool {
	switch n := test.(type) {
	case *code.Not:
		attr, ok := n.X.(*code.Attr)
		return ok && (attr.Name == "ok" || attr.Name == "is_success")
	case *code.Binary:
		_, against := n.R.(*code.Num)
		return words.Status.Is(lastName(n.L)) && (n.Op == code.Ne && (against || lastName(n.R) == "StatusOK") || against && (n.Op == code.Ge || n.Op == code.Gt))
	case *code.Attr:
		return n.Name == "returncode" || n.Name == "is_error"
	}
	return false
}
