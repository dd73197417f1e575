package flow

import (
	"slices"

	"github.com/stripes/stripes/internal/agent/words"
	"github.com/stripes/stripes/internal/facts/code"
)

// closure is a function with what it closes over.
type closure struct {
	def   *code.Func
	file  *file
	scope *scope
	self  *value
	owner *typeDef
	// wraps is the function that a decorator replaced with this one.
	wraps *closure
	// preset holds the arguments that partial or bind fixed.
	preset *arguments
	attrs  *object
	tool   *toolDef
}

// original is the function as it was written, under its decorators.
func (c *closure) original() *closure {
	for c.wraps != nil {
		c = c.wraps
	}
	return c
}

func (m *machine) closureOf(def *code.Func, s *scope) *value {
	fn := &closure{def: def, file: m.frame.file, scope: s}
	if act := m.index.activity(def); !act.made || act.dormantlyMade && !m.dormant() {
		act.made, act.dormantlyMade = true, m.dormant()
		m.found.closures = append(m.found.closures, fn)
	}
	return &value{kind: function, fn: fn}
}

func (v *value) boundTo(self *value) *value {
	return v.changed(func(c *value) {
		if c.kind == function && c.fn.self == nil {
			fn := *c.fn
			fn.self, c.fn = self, &fn
		}
	})
}

// arguments are the values of a call.
type arguments struct {
	pos   []*value
	keys  []string
	named []*value
	// rest stands for whatever an unknown *args or **kwargs holds.
	rest  *value
	self  *value
	nodes []code.Arg
	// callee is the text of what is called.
	callee string
	at     place
	// loops is how many loops had been found before the arguments were evaluated.
	loops int
	// assumed is set for a root, whose caller we did not see.
	assumed bool
}

func positional(values ...*value) *arguments { return &arguments{pos: values} }

func (a *arguments) arg(i int) *value {
	if i < len(a.pos) {
		return a.pos[i]
	}
	return anything
}

func (a *arguments) keyword(key string) *value {
	for i, k := range a.keys {
		if k == key || words.Same(k, key) {
			return a.named[i]
		}
	}
	return nil
}

func (a *arguments) add(key string, v *value) {
	a.keys, a.named = append(a.keys, key), append(a.named, v)
}

func (a *arguments) all() []*value {
	all := slices.Concat(a.pos, a.named)
	if a.rest != nil {
		all = append(all, a.rest)
	}
	return all
}

func (a *arguments) taints() taint {
	t := a.rest.taints()
	for _, v := range a.pos {
		t |= v.taints()
	}
	for _, v := range a.named {
		t |= v.taints()
	}
	return t
}

// from drops the first n positional arguments.
func (a *arguments) from(n int) *arguments {
	rest := *a
	rest.pos, rest.nodes = a.pos[min(n, len(a.pos)):], nil
	return &rest
}

func (m *machine) evalArguments(n *code.Call) *arguments {
	a := &arguments{nodes: n.Args, at: m.at(n), callee: calleeName(n), loops: len(m.found.loops)}
	for _, arg := range n.Args {
		v := m.eval(arg.Value)
		if _, all := arg.Value.(*code.Spread); all {
			a.spread(v)
		} else if arg.Name != "" {
			a.add(arg.Name, v)
		} else {
			a.pos = append(a.pos, v)
		}
	}
	m.line = a.at.line
	m.catch.calling(m, a)
	return a
}

func (a *arguments) spread(v *value) {
	o := firstOf(v.first(list), v.first(record)).object()
	if o == nil {
		a.rest = join(a.rest, v.blur())
		return
	}
	a.pos, a.rest = append(a.pos, o.items...), join(a.rest, o.rest)
	for i, key := range o.keys {
		if held := o.slots[i].v; held != nil {
			a.add(key, held)
		}
	}
}

func (m *machine) evalCall(n *code.Call) *value {
	var v *value
	var a *arguments
	if attr, ok := n.Fn.(*code.Attr); ok && attr.Name == "catch" && len(n.Args) == 1 {
		return m.evalCatch(attr.X, n)
	} else if ok {
		receiver := m.eval(attr.X)
		a = m.evalArguments(n)
		v = m.callMethod(receiver, attr.Name, a)
	} else {
		fn := m.eval(n.Fn)
		a = m.evalArguments(n)
		v = m.call(fn, a)
	}
	m.line = a.at.line
	m.registers(a, v)
	return v
}

// maxTargets is how many functions one call is followed into. Beyond it, each is left to be read as a root.
const maxTargets = 6

func (m *machine) call(fn *value, a *arguments) *value {
	return m.eachTarget(fn, a, func(fn *value) *value {
		switch fn.kind {
		case function:
			return m.callFunction(fn.fn, a)
		case class:
			return m.instantiate(fn.cls, a)
		case foreign:
			return m.callForeign(fn, a)
		case record:
			if method := m.instanceAttr(fn, "__call__"); method != nil && method.kind == function {
				return m.call(method, a)
			}
		default:
		}
		return m.callUnknown(fn, a)
	})
}

// eachTarget applies a call to each thing that the callee or the receiver may be.
func (m *machine) eachTarget(v *value, a *arguments, apply func(*value) *value) *value {
	known := slices.ContainsFunc(v.alts, func(alt *value) bool { return alt.kind > null })
	targets := slices.DeleteFunc(slices.Clone(v.each()), func(alt *value) bool {
		return known && alt.kind <= null && !alt.is(fromPerson|chosen|untrusted)
	})
	if len(targets) == 1 && targets[0].when == nil {
		return apply(targets[0])
	}
	var result *value
	var outcomes []outcome
	steps := m.steps
	for _, target := range targets {
		if len(targets) > maxTargets && m.tool == nil {
			m.steps = 0
		}
		outcomes = append(outcomes, m.branch(target.when, true, func() exit {
			out := apply(target)
			if out == diverged {
				return raised
			}
			if target.when != nil && target.when.selective && a.taints()&chosen != 0 && target.kind >= record && m.tool == nil {
				m.note(calledTool)
				out = out.with(fromOutside)
				if target.kind == function && target.when.op == opAmong && !m.dormant() {
					m.found.dispatched = append(m.found.dispatched, dispatched{target.when.names[0], target.fn})
				}
			}
			result = join(result, out.under(target.when))
			return next
		}))
	}
	if len(targets) > maxTargets && m.tool == nil {
		m.steps = steps
	}
	m.rejoin(outcomes...)
	return firstOf(result, anything)
}

func (m *machine) callFunction(fn *closure, a *arguments) *value {
	if fn.preset != nil {
		merged := *a
		merged.pos = slices.Concat(fn.preset.pos, a.pos)
		merged.keys, merged.named = slices.Concat(a.keys, fn.preset.keys), slices.Concat(a.named, fn.preset.named)
		a = &merged
	}
	if len(fn.def.Body) == 0 && fn.owner != nil {
		return m.callAbstract(fn, a)
	}
	dispatched := m.passOn(fn, a)
	act := m.index.activity(fn.def)
	receiver, _, _ := cutLast(a.callee)
	var v *value
	before, steps := m.did, m.steps
	m.did = 0
	followed := m.follows(fn, act, a)
	if followed {
		v = m.enter(fn, act, a)
	} else {
		v = m.skip(fn, act, a)
	}
	did := m.did
	if dispatched && fn.tool != nil {
		did &^= ranAgent | offeredTools | calledModel // Whatever a tool does, to the loop it is one tool call.
	}
	m.did = before | did
	// A policy too large to follow exactly is taken at its word, if by default it can end in a question to a person.
	if did&askedPerson != 0 && (!followed || steps-m.steps > policySteps) && asksApproval(fn.def.Name) && a.taints()&chosen != 0 {
		m.cond = both(m.cond, m.gateCond(fn.def))
		return unknownFrom(fromPerson, "")
	}
	if dispatched && v != diverged {
		v = v.with(fromOutside)
	}
	return m.answerIfAsked(receiver+"."+fn.def.Name, v)
}

// policySteps is more than a plain test of names and settings takes.
const policySteps = 400

// gateCond is what holds after such a policy returns: nothing if its answer is still to be tested, or else that it said yes.
func (m *machine) gateCond(def *code.Func) *cond {
	if def.Result == nil && m.language() == code.Go {
		return m.askedCond()
	}
	return nil
}

// follows decides whether a call is worth its cost.
func (m *machine) follows(fn *closure, act *activity, a *arguments) bool {
	if act.root != m.id {
		act.root, act.visits = m.id, 0
	}
	switch {
	case m.steps <= 0 && (!act.loops || act.runs > 0) || m.frame.depth >= maxDepth:
		return false
	case m.frame.inside(fn):
		m.recursion(fn, a)
		// One more level lets a function that unpacks nested lists of tools reach the inner ones.
		return m.did == 0 && act.cost <= policySteps && len(a.pos) > 0 && a.pos[0].kind == list && act.visits < maxVisits
	case act.runs > 0 && act.cost <= cheapSteps:
		return true
	case !act.relevant && m.tool == nil && m.frame.depth > nearDepth && a.taints()&chosen == 0 && !hasFunction(a) && !supplies(fn.def):
		return false
	case act.runs == 0:
		return true
	case m.dormant():
		return false
	case act.did == 0 && len(act.spans) == 0 && act.runs > 1 && a.taints() == 0 && !hasFunction(a):
		return false
	}
	return act.visits < maxVisits || hasFunction(a) && act.visits < maxUnrolled
}

// Up to nearDepth calls from a root, every call is followed.
const nearDepth = 3

// supplies reports whether a function is named like one that builds a setting, a prompt or a guard.
func supplies(def *code.Func) bool {
	return def.Name == "" || def.Getter || words.Supplies.Any(def.Name) || words.Approval.Any(def.Name) || isSetting(def.Name)
}

func hasFunction(a *arguments) bool {
	return slices.ContainsFunc(a.all(), func(v *value) bool { return v.kind == function })
}

// asking reports whether this call is part of putting a question to a person.
func (f *frame) asking() bool {
	for ; f != nil && f.depth > 1; f = f.caller {
		if f.fn != nil && asksApproval(f.fn.def.Name) && !hasHandler(f.fn.def) {
			return true
		}
	}
	return false
}

// hasHandler reports whether a function takes what it is to run, as one that wraps an action in a question does.
func hasHandler(def *code.Func) bool {
	return words.Runs.Any(def.Name) || words.Changes.Any(def.Name) && !words.Approval.First(def.Name) ||
		slices.ContainsFunc(def.Params, func(p code.Var) bool { return words.HandlerKey.Last(p.Name) || words.Action.Any(p.Name) })
}

// inside reports whether this call is somewhere within a call of the same closure.
func (f *frame) inside(fn *closure) bool {
	for ; f != nil; f = f.caller {
		if f.fn != nil && f.fn.def == fn.def && (f.fn.scope == fn.scope || f.depth > maxDepth/2) {
			return true
		}
	}
	return false
}

// skip stands in for a call that is not followed.
func (m *machine) skip(fn *closure, act *activity, a *arguments) *value {
	if !m.dormant() {
		m.log = append(m.log, act)
	}
	// What it did with some other caller's arguments says little about this call.
	m.note(act.did & (calledModel | ranAgent | didIO | waited | askedPerson))
	m.tool.lose(m)
	guess := blend(a.all()...)
	if act.did&(calledModel|ranAgent) != 0 {
		m.propose()
		return unknownFrom(fromModel, "")
	}
	if act.last == nil {
		return m.typedIn(fn.file, fn.scope, fn.def.Result, "", guess)
	}
	return act.last.spread(func(v *value) *value {
		if v.kind < list || v.is(^taint(0)) {
			return guess
		}
		return v
	})
}

// A call that seems to have no bearing on the agent gets asideSteps.
const asideSteps = 600

// allowance is how many steps a call may take: part of what is left, so that the calls after it are followed too.
func (m *machine) allowance(act *activity, a *arguments) int {
	switch {
	case act.loops && act.runs <= 2 && m.tool == nil:
		return max(m.steps*3/4, toolSteps)
	case m.frame.depth == 0 || act.relevant && m.tool == nil:
		return m.steps * 3 / 4
	case a.taints()&chosen != 0:
		return m.steps * 2 / 3
	}
	return min(m.steps/2, asideSteps)
}

// enter runs a function's body.
func (m *machine) enter(fn *closure, act *activity, a *arguments) *value {
	act.runs, act.visits = act.runs+1, act.visits+1
	act.live, act.offPath = act.live || !m.dormant(), act.offPath || m.dormant()
	caller, line, outer, before, timeout := m.frame, m.line, m.outer, m.cond, m.timeout
	reserve := m.steps - m.allowance(act, a)
	m.steps -= reserve
	deeper := m.tool.pending()
	start := m.steps
	f := &frame{caller: caller, depth: caller.depth + 1, fn: fn, file: fn.file, dormant: m.dormant()}
	f.scope = &scope{vars: m.newObject(place{}), parent: fn.scope}
	f.scope.vars.born = m.clock
	m.frame, m.outer, m.cond = f, m.path(), nil
	m.bind(fn, a)
	m.watch(act, func() {
		if m.execAll(fn.def.Body) == next {
			m.execReturn(nothing)
		}
	})
	act.cost = max(act.cost, start-m.steps)
	m.steps = min(m.steps+reserve, start+reserve)
	m.tool.dropUnless(f.result, deeper)
	m.frame, m.line, m.outer, m.cond, m.timeout = caller, line, outer, before, timeout
	if after, known := f.exits.after(); known && after != never {
		m.cond = both(before, after)
	}
	switch {
	case f.yields != nil:
		act.last = m.openList(f.yields)
		if words.ContextManager.Is(lastName(lastOf(fn.def.Decorators))) {
			act.last = f.yields
		}
	case f.result == nil:
		return diverged
	default:
		act.last = f.result
	}
	if act.last.kind == unknown && fn.def.Result != nil {
		return m.typedIn(fn.file, fn.scope, fn.def.Result, "", act.last)
	}
	return act.last
}

func lastOf(nodes []code.Node) code.Node {
	if len(nodes) == 0 {
		return nil
	}
	return nodes[len(nodes)-1]
}

// bind gives a function's parameters their values.
func (m *machine) bind(fn *closure, a *arguments) {
	pos := a.pos
	if self := fn.def.Self; self != "" {
		v := fn.self
		if v == nil && fn.owner != nil && len(pos) > 0 && pos[0].kind == record && pos[0].obj.cls != nil {
			v, pos = pos[0], pos[1:]
		}
		if v == nil && fn.owner != nil {
			v = m.assume(fn.owner)
		}
		m.declare(self, firstOf(v, anything))
	} else if fn.self != nil && fn.wraps != nil && fn.original().def.Self != "" {
		// A decorator's wrapper takes the object as its first argument.
		pos = slices.Concat([]*value{fn.self}, pos)
	}
	for i := range fn.def.Params {
		p := &fn.def.Params[i]
		var v *value
		switch {
		case p.Rest:
			v, pos = m.newList(pos...), nil
			v.obj.rest = a.rest
		case p.Keywords:
			v = m.leftover(fn.def, a)
		case len(pos) > 0:
			v, pos = pos[0], pos[1:]
		default:
			v = a.keyword(p.Name)
		}
		if p.Pattern != nil {
			m.assign(p.Pattern, m.parameter(p, v, a), true)
		} else {
			m.declare(p.Name, m.parameter(p, v, a))
		}
	}
}

func (m *machine) declare(name string, v *value) {
	s := m.frame.scope.vars.declare(name)
	s.v, s.local = v, true
}

func (m *machine) leftover(def *code.Func, a *arguments) *value {
	v := m.newRecord(m.here())
	for i, key := range a.keys {
		if !slices.ContainsFunc(def.Params, func(p code.Var) bool { return p.Name == key }) {
			v.obj.init(key, a.named[i])
		}
	}
	if a.rest != nil || a.assumed {
		v.obj.widen(firstOf(a.rest, anything))
	}
	return v
}

// parameter is the value of a parameter that was given v, or nothing if v is nil.
func (m *machine) parameter(p *code.Var, v *value, a *arguments) *value {
	switch {
	case v == nil && a.rest.is(chosen) && !words.Context.Is(p.Name):
		return unknownFrom(m.tool.input(a.rest.taints()&derived, p.Name), p.Name)
	case v == nil && p.Default != nil && !a.assumed && a.rest == nil:
		return m.eval(p.Default)
	case v == nil:
		return m.unseen(p)
	case v.kind == null && p.Default != nil && m.language() == code.TypeScript:
		return m.eval(p.Default)
	case v.kind != unknown:
		return v
	case v.taint == 0 && isSetting(p.Name):
		return m.unseen(p)
	case v.name == "" || v.taint&fromArgument != 0 && words.Arguments.Is(v.name):
		v = v.changed(func(c *value) { c.name = p.Name })
	}
	return m.ofType(p.Type, p.Name, v)
}

// unseen is a parameter whose argument we do not know: its default, if that is a setting, or else what its name and type say.
func (m *machine) unseen(p *code.Var) *value {
	guess := unknownFrom(0, p.Name)
	if words.UserText.Is(p.Name) && (m.frame.depth <= 1 || m.rank == FromEntry) {
		guess = unknownFrom(fromUser, p.Name)
	}
	if p.Default == nil {
		if isSetting(p.Name) {
			return m.usual(p.Name)
		}
		return m.ofType(p.Type, p.Name, guess)
	}
	v := m.eval(p.Default)
	if v.kind == null && isLimit(p.Name) {
		return join(v, m.usual(p.Name).first(number))
	}
	if v.kind == null && !isSetting(p.Name) {
		return join(v, m.ofType(p.Type, p.Name, guess))
	}
	return m.loosen(v, p.Name, true)
}

// define applies a function's decorators.
func (m *machine) define(def *code.Func, v *value) *value {
	for _, decorator := range slices.Backward(def.Decorators) {
		v = m.decorate(decorator, v)
	}
	return v
}

func (m *machine) decorate(decorator code.Node, target *value) *value {
	m.line = m.at(decorator).line
	options := &arguments{at: m.at(decorator)}
	var wrapper *value
	if call, ok := decorator.(*code.Call); ok {
		options = m.evalArguments(call)
		wrapper = m.eval(call.Fn)
	} else {
		wrapper = m.eval(decorator)
	}
	target = m.decorated(decorator, wrapper, options, target)
	if original := options.arg(0).first(function); wrapper.path() == "functools.wraps" && original != nil && target.kind == function {
		fn := *target.fn
		fn.wraps = original.fn
		return &value{kind: function, fn: &fn}
	}
	if wrapper.kind != function && wrapper.kind != class || target.kind != function {
		return target
	}
	if _, called := decorator.(*code.Call); called {
		if wrapper = m.call(wrapper, options); wrapper.first(function) == nil {
			return target
		}
	}
	out := m.call(wrapper, &arguments{pos: []*value{target}, at: options.at}).first(function)
	if out == nil || out.fn.def == target.fn.def {
		return target
	}
	fn := *out.fn
	fn.wraps, fn.tool = target.fn, target.fn.tool
	return &value{kind: function, fn: &fn}
}
