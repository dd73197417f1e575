package flow

import (
	"slices"

	"github.com/stripes/stripes/internal/agent/words"
	"github.com/stripes/stripes/internal/facts/code"
)

// narrow drops, from a variable that was just tested, the alternatives that the outcome rules out.
func (m *machine) narrow(test code.Node, held bool) {
	if variable, speaker := roleTest(test); speaker != "" && held {
		m.narrowRole(variable, speaker)
	}
	if variable, listed := m.listedBy(test); listed && held {
		if s, _ := m.frame.scope.slot(code.Dotted(variable)); s != nil && s.local {
			m.set(s, trusted(s.v))
		}
	}
	switch n := test.(type) {
	case *code.Not:
		m.narrow(n.X, !held)
	case *code.Binary:
		if _, againstNil := n.R.(*code.Nil); againstNil && (n.Op == code.Eq && !held || n.Op == code.Ne && held) {
			m.keepOnly(n.L, func(v *value) bool { return v.kind != null })
		} else if n.Op == code.And && held || n.Op == code.Or && !held {
			m.narrow(n.L, held)
			m.narrow(n.R, held)
		}
	case *code.Name:
		if held {
			m.keepOnly(n, func(v *value) bool { return !v.constant() && v.taint&standIn == 0 || m.isOn(v) })
		}
	}
}

// listedBy returns the expression that a test looks for among a few fixed texts.
func (m *machine) listedBy(test code.Node) (item code.Node, listed bool) {
	var among code.Node
	switch n := test.(type) {
	case *code.Binary:
		if n.Op == code.In {
			item, among = n.L, n.R
		}
	case *code.Call:
		if method, ok := n.Fn.(*code.Attr); ok && len(n.Args) == 1 && (method.Name == "includes" || method.Name == "has") {
			item, among = n.Args[0].Value, method.X
		}
	}
	if written, ok := among.(*code.List); ok {
		return item, !slices.ContainsFunc(written.Items, func(n code.Node) bool { _, fixed := n.(*code.Str); return !fixed })
	}
	choices := m.held(among)
	return item, choices.object() != nil && choices.obj.rest == nil && !choices.is(untrusted) && len(choices.texts()) > 0
}

// roleTest reads a test of who wrote a message. The speaker is "" for any other test.
func roleTest(test code.Node) (variable, speaker string) {
	switch n := test.(type) {
	case *code.Binary:
		if role := words.Split(spelled(n.R)); n.Op == code.Eq && len(role) > 0 && words.Same(lastName(n.L), "role") {
			return rootName(n.L), speakers[role[len(role)-1]]
		}
	case *code.Call:
		if lastName(n.Fn) == "isinstance" && len(n.Args) == 2 {
			return rootName(n.Args[0].Value), speakerOf(lastName(n.Args[1].Value))
		}
	}
	return "", ""
}

// picksSystem reports whether some code tests for the system's message.
func picksSystem(nodes ...code.Node) bool {
	return code.Holds(func(n code.Node) bool {
		_, speaker := roleTest(n)
		return speaker == "system"
	}, nodes...)
}

// narrowRole keeps, of the messages that a variable may hold, those of one role.
// The system's is judged where it is made, so an adapter that picks it out hands on nothing untrusted.
func (m *machine) narrowRole(variable, speaker string) {
	m.keepOnly(&code.Name{ID: variable}, func(v *value) bool { return v.obj != nil && v.obj.speaker == speaker })
	if s, _ := m.frame.scope.slot(variable); speaker == "system" && s != nil && s.local && (s.v.obj == nil || s.v.obj.speaker != speaker) {
		m.set(s, anything)
	}
}

func (m *machine) keepOnly(variable code.Node, keep func(*value) bool) {
	name, ok := variable.(*code.Name)
	if !ok {
		return
	}
	if s, _ := m.frame.scope.slot(name.ID); s != nil && s.local && s.v.kind == union {
		if kept := s.v.only(keep); kept != nil && len(kept.each()) < len(s.v.alts) {
			m.set(s, kept)
		}
	}
}
