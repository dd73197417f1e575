package flow

import (
	"github.com/stripes/stripes/internal/agent/words"
	"github.com/stripes/stripes/internal/facts/code"
)

// narrow drops, from a variable that was just tested, the alternatives that the outcome rules out.
func (m *machine) narrow(test code.Node, held bool) {
	switch n := test.(type) {
	case *code.Not:
		m.narrow(n.X, !held)
	case *code.Binary:
		if _, againstNil := n.R.(*code.Nil); againstNil && (n.Op == code.Eq && !held || n.Op == code.Ne && held) {
			m.keepOnly(n.L, func(v *value) bool { return v.kind != null })
		} else if n.Op == code.Eq && held && words.Same(lastName(n.L), "role") {
			m.narrowRole(rootName(n.L), words.Split(spelled(n.R)))
		} else if n.Op == code.And && held || n.Op == code.Or && !held {
			m.narrow(n.L, held)
			m.narrow(n.R, held)
		}
	case *code.Call:
		if lastName(n.Fn) == "isinstance" && len(n.Args) == 2 && lastName(n.Args[1].Value) == "SystemMessage" {
			m.frame.sort()
		}
	case *code.Name:
		if held {
			m.keepOnly(n, func(v *value) bool { return !v.constant() && v.taint&standIn == 0 || m.isOn(v) })
		}
	}
}

// narrowRole keeps, of the messages that a variable may hold, those of one role.
func (m *machine) narrowRole(variable string, role []string) {
	if len(role) == 0 {
		return
	}
	speaker := speakers[role[len(role)-1]]
	m.keepOnly(&code.Name{ID: variable}, func(v *value) bool { return v.obj != nil && v.obj.speaker == speaker })
	if speaker == "system" {
		m.frame.sort()
	}
}

// sort marks a call that picks the system's message out of the rest, and the call that asked it to.
func (f *frame) sort() {
	if f.sorts = true; f.caller != nil {
		f.caller.sorts = true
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
