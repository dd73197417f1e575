package flow

import (
	"slices"

	"github.com/stripes/stripes/internal/agent/words"
	"github.com/stripes/stripes/internal/facts/code"
)

// catchRun watches what one handler does with its error.
type catchRun struct {
	frame *frame
	// told means that the failure went on to someone; kept, that it was put in a variable for later.
	told, kept, logged, printed bool
	// replaced means that the handler returned an ordinary result.
	replaced bool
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
		again = m.watch(&activity{}, func() { out = m.execAll(h.Body) })
		return out
	})
	m.catch = outer
	retrying := again&did&(calledModel|ranAgent|didIO) != 0 || m.rounds != nil && m.rounds.retry && out.exit <= continued
	if !retrying && !benign(h) && !m.dormant() {
		m.judge(run, try, m.at(h), did)
	}
	return out
}

// benign reports whether a handler catches only errors that are no failure of a tool or a model.
func benign(h *code.Handler) bool {
	found := len(h.Types) > 0
	for _, types := range h.Types {
		code.Walk(types, func(n code.Node) bool {
			if _, several := n.(*code.List); several {
				return true
			}
			found = found && words.Benign.Is(lastName(n))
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
		depth := m.frame.depth - m.tool.depth
		if did&(didIO|acted|calledModel) == 0 || depth > maxHelperDepth || incidental(try, m.frame.fn) {
			return
		}
		if depth == 0 || did&acted != 0 && depth == 1 {
			m.tool.handlers = append(m.tool.handlers, h)
		} else if run.replaced {
			m.tool.deeper = append(m.tool.deeper, h)
		}
		return
	}
	if did&(calledModel|calledTool|ranAgent) == 0 {
		return
	}
	// Outside the agent's loop, the terminal is the caller.
	if run.printed && !run.replaced && did&(ranAgent|calledModel) != 0 && (m.loop == nil || m.loop.paced) {
		h.Handling = Surfaced
	}
	h.Model, h.Central = did&(calledModel|ranAgent) != 0, did&(calledTool|ranAgent|offeredTools) != 0
	m.found.handlers = append(m.found.handlers, h)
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

func (c *catchRun) watching(m *machine) bool { return c != nil && c.frame == m.frame }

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

func (c *catchRun) assigned(m *machine, n *code.Assign, v *value) {
	if !c.watching(m) {
		return
	}
	name := lastName(n.Target)
	if failing(v, failingDepth) || words.Failure.Any(name) && !n.Update || words.Success.Is(name) || name == "exitCode" {
		_, variable := n.Target.(*code.Name)
		c.kept, c.told = true, c.told || !variable
	}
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
