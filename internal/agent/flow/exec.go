package flow

import (
	"github.com/stripes/stripes/internal/agent/words"
	"github.com/stripes/stripes/internal/facts/code"
)

// exit is how a statement ends. When two branches end differently, the lower one stands.
type exit uint8

const (
	next exit = iota
	continued
	broke
	returned
	raised
)

// diverged is the result of a call that never returns.
var diverged = &value{}

func (m *machine) execAll(body []code.Node) exit {
	for i, n := range body {
		if out := m.exec(n); out != next {
			// What a default skips may still define tools, or hold a safeguard that is off.
			if rest := body[i+1:]; len(rest) > 0 && !m.dormant() {
				m.branch(nil, false, func() exit { return m.execAll(rest) })
			}
			return out
		}
	}
	return next
}

func (m *machine) exec(n code.Node) exit {
	m.line = m.at(n).line
	m.visit()
	switch n := n.(type) {
	case *code.If:
		return m.execIf(n)
	case *code.Loop:
		return m.execLoop(n)
	case *code.Try:
		return m.execTry(n)
	case *code.Return:
		v := m.eval(n.X)
		m.catch.delegating(m, n.X)
		return m.execReturn(v)
	case *code.Raise:
		// A library that pauses by raising comes back here only after a yes.
		if m.eval(n.X).taint&fromPerson != 0 && m.tool != nil && !m.dormant() {
			m.tool.pauses = true
		}
		return m.raise()
	case *code.Break:
		return m.leaveRound(broke)
	case *code.Continue:
		return m.leaveRound(continued)
	case *code.Import:
		if from := m.frame.file; n.Member == "*" {
			from.mod.stars = append(from.mod.stars, m.deferred(from, func() *value { return m.evalImport(n) }))
		}
		m.loadImported(n)
	case *code.Call:
		return m.execCall(n)
	default:
		m.eval(n)
	}
	return next
}

func (m *machine) execReturn(v *value) exit {
	if v == diverged {
		return m.raise()
	}
	v = m.catch.returning(m, v)
	if !m.dormant() || m.frame.dormant {
		m.frame.result = join(m.frame.result, v.under(m.cond))
		m.frame.exits.add(m.cond)
	}
	return returned
}

func (m *machine) raise() exit {
	m.catch.raising(m)
	if m.cond.hasGuard() && !m.dormant() {
		m.frame.exits.refused = true
	}
	return raised
}

// outcome is how a branch ended, and what it changed.
type outcome struct {
	exit   exit
	writes []write
	// entered is the branch's own condition, and cond the one at its end if that is any stricter.
	entered, cond *cond
	refined       bool
}

// branch runs work under c, then undoes its writes and returns them. A branch that is not live is dormant.
func (m *machine) branch(c *cond, live bool, work func() exit) outcome {
	saved, start, since, mark := m.cond, m.branchStart, m.dormantSince, len(m.trail)
	m.clock++
	m.branchStart, m.cond = m.clock, both(saved, c)
	if !live && since == 0 {
		m.dormantSince = m.clock
	}
	m.doubt++
	entry := m.cond
	out := outcome{exit: work(), entered: c}
	m.doubt--
	out.cond, out.refined, out.writes = m.cond, m.cond != entry, m.undo(mark)
	m.cond, m.branchStart, m.dormantSince = saved, start, since
	return out
}

// rejoin continues after branches, exactly one of which was taken.
func (m *machine) rejoin(outcomes ...outcome) exit {
	out, after, whole := raised, never, true
	for _, o := range outcomes {
		out = min(out, o.exit)
		if o.exit == next {
			after = either(after, o.cond)
		}
		whole = whole && o.exit == next && !o.refined
	}
	if out == next && !whole {
		m.cond = after
	}
	var done []*slot
	for _, o := range outcomes {
		for _, w := range o.writes {
			if o.exit != raised && !containsSlot(done, w.slot) {
				done = append(done, w.slot)
				m.set(w.slot, rejoined(w.slot, outcomes, out))
			}
		}
	}
	return out
}

// rejoined is what a slot holds after the branches. A variable is dead on a path that has returned.
func rejoined(s *slot, outcomes []outcome, out exit) *value {
	var v *value
	for _, o := range outcomes {
		if o.exit == raised || o.exit == returned && s.local && out != returned {
			continue
		}
		held := s.v
		for _, w := range o.writes {
			if w.slot == s {
				held = w.v
			}
		}
		if v == nil || held == nil || held.kind != lazy && v.kind != lazy {
			v = join(v, held.under(o.entered))
		}
	}
	return v
}

func containsSlot(slots []*slot, s *slot) bool {
	for _, have := range slots {
		if have == s {
			return true
		}
	}
	return false
}

func (m *machine) execIf(n *code.If) exit {
	v := m.eval(n.Cond)
	test := m.test(v)
	then := func() exit { m.narrow(n.Cond, true); return m.execChecked(n) }
	otherwise := func() exit { m.narrow(n.Cond, false); return m.execAll(n.Else) }
	// Defaults do not crash: what is unset here is set by code or by a person that we did not follow.
	if test.canHold == test.canFail && !test.canHold || test.soft && test.canHold && m.aborts(n.Then) {
		test = verdict{canHold: true, canFail: true}
	}
	if test.canHold && test.canFail {
		a, b := m.branch(test.holds, true, then), m.branch(test.fails, true, otherwise)
		m.stopsAt(v.limit, n, a, b)
		return m.rejoin(a, b)
	}
	taken, c := then, test.holds
	if test.canFail {
		taken, otherwise, c = otherwise, then, test.fails
	}
	m.branch(nil, false, otherwise)
	m.cond = both(m.cond, c)
	return taken()
}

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
		var kept *value
		for _, alt := range s.v.alts {
			if keep(alt) {
				kept = join(kept, alt)
			}
		}
		if kept != nil && len(kept.each()) < len(s.v.alts) {
			m.set(s, kept)
		}
	}
}

// aborts reports whether a block ends by raising or by ending the process.
func (m *machine) aborts(body []code.Node) bool {
	if len(body) == 0 {
		return false
	}
	switch last := body[len(body)-1].(type) {
	case *code.Raise:
		return true
	case *code.Call:
		name := lastName(last.Fn)
		return name == "exit" || name == "Exit" || name == "Fatal" || name == "Fatalf"
	}
	return false
}

func (m *machine) execAssign(n *code.Assign) *value {
	if imp, ok := n.Value.(*code.Import); ok {
		if _, plain := n.Target.(*code.Name); plain {
			m.loadImported(imp)
			m.assign(n.Target, m.deferred(m.frame.file, func() *value { return m.evalImport(imp) }), n.Local)
			return anything
		}
	}
	// A loop that takes its work from a channel is paced by that, in whichever arm of a select.
	if _, received := n.Value.(*code.Receive); received && m.loop != nil && m.loop.frame == m.frame {
		doubt := m.doubt
		m.doubt = m.loop.doubt
		defer func() { m.doubt = doubt }()
	}
	v := m.catch.assigned(m, n, m.initial(n))
	m.assign(n.Target, v, n.Local)
	return v
}

// initial is the value that an assignment or a declaration gives.
func (m *machine) initial(n *code.Assign) *value {
	name := lastName(n.Target)
	if n.Value == nil {
		return m.blank(n.Type, name)
	}
	v := m.eval(n.Value)
	if v.kind == unknown && n.Type != nil {
		v = m.ofType(n.Type, name, v)
	}
	if words.Credential.Last(name) && words.Vault.Any(v.first(foreign).path()) && v.first(foreign).ext.parent != nil {
		return unknownFrom(secret, name)
	}
	m.named(name, v)
	return v
}

func (m *machine) assign(target code.Node, v *value, local bool) {
	switch t := target.(type) {
	case *code.Name:
		s, _ := m.frame.scope.slot(t.ID)
		if local || s == nil {
			s = m.frame.scope.vars.declare(t.ID)
			s.local = m.frame.scope.mod == nil
		}
		if old := s.v.first(unknown); old != nil && old.taint&secret != 0 && m.doubt > 0 {
			m.builtIn(old.name, v, t.ID)
		}
		m.set(s, v)
	case *code.Attr:
		// Some hooks refuse a call by setting a field of their event.
		if m.dispatches != nil && words.Refusal.First(t.Name) && m.isOn(v) {
			m.cond = never
		}
		if t.Name == "confirmed" {
			m.grant(v, m.here())
		}
		m.assignInto(m.eval(t.X), textOf(t.Name), v)
	case *code.Index:
		if lastName(t.X) == "approvals" {
			m.grant(v, m.here())
		}
		m.assignInto(m.eval(t.X), m.eval(t.Key), v)
	case *code.List:
		for i, part := range t.Items {
			m.assign(part, m.item(v, numberOf(float64(i))), local)
		}
	case *code.Record:
		for _, field := range t.Fields {
			if key, ok := field.Key.(*code.Str); ok {
				m.assign(field.Value, m.attr(v, key.Value), local)
			} else {
				m.assign(field.Value, v, local)
			}
		}
	case *code.Spread:
		m.assign(t.X, v, local)
	case *code.Binary:
		m.assign(t.L, withDefault(v, m.eval(t.R)), local)
	}
}

// withDefault replaces a missing value. One that is unknown and came from nowhere may be missing too.
func withDefault(v, fallback *value) *value {
	return v.spread(func(v *value) *value {
		if v.kind == null {
			return fallback
		}
		if v.kind == unknown {
			return join(v, fallback)
		}
		return v
	})
}

func (m *machine) assignInto(owner, key, v *value) {
	for _, alt := range owner.each() {
		switch alt.kind {
		case record, list:
			// A write to one of several messages is not known to be to the system's.
			speaker := alt.obj.speaker
			if owner.kind == union {
				alt.obj.speaker = ""
			}
			m.store(alt.obj, key, v)
			alt.obj.speaker = speaker
		case class:
			m.store(alt.cls.statics, key, v)
		case module:
			m.store(alt.mod.scope.vars, key, v)
		case function:
			if alt.fn.attrs == nil {
				alt.fn.attrs = &object{}
			}
			if m.store(alt.fn.attrs, key, v); alt.fn.tool != nil {
				alt.fn.tool.configure(key.wording(), v)
			}
		case foreign:
			m.configure(alt.ext, key.wording(), v)
		default:
		}
	}
}
