package flow

import "github.com/stripes/stripes/internal/facts/code"

// handedUp is a handler that tells of a failed action only by what its function returns.
type handedUp struct {
	Handler
	// to is the call that has to look at that result.
	to *frame
}

// handUp notes such a handler, for the caller may drop the result.
func (m *machine) handUp(run *catchRun, h Handler, did deeds) {
	if run.returned && did&acted != 0 && m.frame.caller != nil {
		if h.Handling = Masked; run.logged {
			h.Handling = Logged
		}
		m.handed = &handedUp{h, m.frame.caller}
	}
}

// execCall runs a call whose result nothing reads.
func (m *machine) execCall(n *code.Call) exit {
	m.handed = nil
	if m.eval(n) == diverged {
		return m.raise()
	}
	if h := m.handed; h != nil && h.to == m.frame && h.Function == lastName(n.Fn) && m.catch == nil && !incidental(&code.Try{Body: []code.Node{n}}, m.frame.fn) {
		m.hide(Handler{Origin: m.origin(m.at(n)), Handling: h.Handling})
	}
	m.catch.called(m, n)
	return next
}

// hide records a call after which a failure goes no further, if the action was the model's.
func (m *machine) hide(h Handler) {
	switch c := m.path(); {
	case m.tool != nil && m.frame.depth <= m.tool.depth:
		m.tool.handlers = append(m.tool.handlers, h)
	case m.tool != nil:
	case c != nil && c.exclusive:
		m.found.inline = append(m.found.inline, inlineHandler{h, c})
	case m.loop != nil && m.loop.library != nil:
		h.Central = true
		m.found.handlers = append(m.found.handlers, h)
	}
}
