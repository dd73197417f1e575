package flow

import (
	"slices"

	"github.com/stripes/stripes/internal/agent/framework"
	"github.com/stripes/stripes/internal/agent/words"
)

// looseActions are the effects that the model's own text has, outside any tool.
func (m *machine) looseActions(tools []Tool) []Action {
	var known, all []Action
	for _, t := range tools {
		known = append(known, t.Actions...)
	}
	for _, e := range m.found.effects {
		direct := e.Effect == framework.Code || e.Effect == framework.Drive || e.anyStatement || e.Effect == framework.Write && words.Path.Any(e.subject.source())
		// A graph may leave a tool's work to the step after it.
		routed := e.routed && len(tools) > 0 && len(known) == 0 && !e.doubtful && (e.Effect == framework.Database || e.Effect == framework.Send) && e.matters(intent{})
		if e.claimed || (!e.chosen || !direct) && !routed || e.Dormant || slices.ContainsFunc(known, func(a Action) bool { return a.Location == e.Location }) {
			continue
		}
		m.control(e, "", nil)
		all = addAction(all, e.Action)
	}
	if e := m.presumedAction(tools, slices.Concat(known, all)); e != nil {
		var routes []*cond
		if at, found := m.optOut(); found {
			routes = append(routes, passed(&guard{kind: asked, at: at}))
		}
		m.control(e, "", routes)
		all = append(all, e.Action)
	}
	return all
}

// presumedAction is for an agent that takes its actions from the model's text, by a path too long to follow.
// It is code that runs whatever it is handed, or that works a screen in the agent's loop; or nil.
func (m *machine) presumedAction(tools []Tool, known []Action) *effect {
	if slices.ContainsFunc(known, func(a Action) bool { return a.Effect == framework.Code }) || len(m.found.calls) == 0 {
		return nil
	}
	// Where each tool's code was read, what else the program runs is its own business.
	unread := len(tools) <= 1 || !slices.ContainsFunc(tools, func(t Tool) bool { return t.Handler != nil })
	for _, e := range m.found.shells {
		if (unread && !e.interprets || e.interprets && !m.importsSandbox()) && (e.afterModel || e.Main && !e.subject.is(fromUser) && (len(tools) > 0 || !m.found.closedOffer())) {
			e.Effect, e.Presumed = framework.Code, true
			return e
		}
	}
	if len(known) == 0 && len(m.found.drives) > 0 {
		return m.found.drives[0]
	}
	return nil
}

// closedOffer reports whether every tool that a model is given is known.
func (f *findings) closedOffer() bool {
	return f.offers > 0 && !f.large && !f.openOffer && len(f.servers) == 0
}
