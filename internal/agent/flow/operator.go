package flow

import (
	"math"
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/agent/words"
	"github.com/stripes/stripes/internal/facts/code"
)

func (m *machine) evalBinary(n *code.Binary) *value {
	if n.Op == code.And || n.Op == code.Or || n.Op == code.Coalesce {
		return m.evalLogic(n)
	}
	l, r := m.eval(n.L), m.eval(n.R)
	switch n.Op {
	case code.Eq, code.Ne, code.Lt, code.Le, code.Gt, code.Ge:
		if r.is(fromCounter) && r.num > 0 && l.is(fromArgument) {
			r = numberOf(r.num) // What is left of an allowance is at most what it was.
		} else if limit := m.bound(n, l, r); limit != nil {
			return &value{limit: limit}
		}
		return l.spread(func(l *value) *value {
			return r.spread(func(r *value) *value { return m.compare(n, l, r) })
		})
	case code.In:
		return m.contains(r, l, lastName(n.L))
	case code.Pipe:
		return m.pipe(l, r)
	default:
		return m.arithmetic(n.Op, l, r)
	}
}

func (m *machine) evalLogic(n *code.Binary) *value {
	if !m.ranging && isRange(n) {
		m.ranging = true
		defer func() { m.ranging = false }()
	}
	l := m.eval(n.L)
	m.orBuiltIn(n, l)
	// kept is what the left side gives when the right is not evaluated, and onward when it is.
	var kept *value
	onward := never
	for _, alt := range l.each() {
		stop, goOn := m.testOne(alt)
		switch {
		case n.Op == code.And:
			stop, goOn = goOn, stop
		case n.Op == code.Coalesce && alt.kind == null:
			stop, goOn = never, nil
		case n.Op == code.Coalesce && alt.kind != unknown && alt.kind != foreign:
			stop, goOn = nil, never
		}
		if stop != never {
			kept = join(kept, settled(alt, n.Op).under(stop))
		}
		onward = either(onward, both(alt.when, goOn))
	}
	v := join(kept, m.evalIf(n.R, onward != never, onward))
	if v == nil {
		return anything
	}
	if l.limit != nil && v.limit == nil {
		v = v.changed(func(c *value) { c.limit = l.limit })
		v.limit = l.limit
	}
	return v
}

// settled is the left side of an and that stopped there, and so is false; or of an or, and so is true.
func settled(v *value, op code.Op) *value {
	if op == code.And && !v.constant() {
		return no.under(v.when)
	}
	if op == code.Or && (v.kind == unknown || v.kind == foreign) {
		return v.changed(func(c *value) { c.sure = true })
	}
	return v
}

func (m *machine) compare(n *code.Binary, l, r *value) *value {
	if t := (l.taint | r.taint) & fromPerson; t != 0 {
		return unknownFrom(t, "")
	}
	if n.Op == code.Eq || n.Op == code.Ne {
		v := m.equal(l, r, lastName(n.L), lastName(n.R))
		if n.Op == code.Ne {
			return boolFrom(m.test(v).negated(), nil)
		}
		return v
	}
	less := n.Op == code.Lt || n.Op == code.Le
	if l.kind == number && r.kind == number {
		return truthOf(l.num == r.num && (n.Op == code.Le || n.Op == code.Ge) || l.num != r.num && l.num < r.num == less)
	}
	if l.kind == number {
		l, r, less = r, l, !less
	}
	if r.kind == number && l.kind == unknown && l.obj != nil && r.num == 0 && n.Op != code.Le && n.Op != code.Ge && !less {
		return l // len(x) > 0 is the test of x.
	}
	if _, bare := literalBound(n); r.kind != number || r.num <= 0 || r.num > hugeAmount || l.taint&fromArgument == 0 || !measures(l.name, m.ranging || !bare) {
		return anything
	}
	// A bound of one or so is a check for nonsense, not a cap.
	under := m.checked(capped, l)
	if r.num <= 1 {
		return anything
	} else if less {
		return maybe(under, nil)
	}
	return maybe(nil, under)
}

// measures reports whether an argument says how much an action does: it is named so, or its bound is deliberate, as a named one or a range is.
func measures(name string, deliberate bool) bool {
	return words.Amount.Any(name) || deliberate && name != "" && !words.Size.Any(name) && !words.Identifier.Last(name) && !words.Position.Any(name)
}

// literalBound is the number that is written on one side of a comparison.
func literalBound(test code.Node) (bound float64, found bool) {
	if n, ok := test.(*code.Binary); ok && n.Op >= code.Lt && n.Op <= code.Ge {
		for _, side := range []code.Node{n.L, n.R} {
			if number, ok := side.(*code.Num); ok {
				return number.Value, true
			}
		}
	}
	return 0, false
}

// isRange reports whether a test has a lower and an upper bound. A lower one of 0 or 1 only rules out nonsense.
func isRange(n *code.Binary) bool {
	a, _ := literalBound(n.L)
	b, _ := literalBound(n.R)
	return min(a, b) > 1
}

// hugeAmount is a cap that no real payment would meet.
const hugeAmount = 1e8

func (m *machine) equal(l, r *value, left, right string) *value {
	if l.constant() && !r.constant() {
		l, r, left = r, l, right
	}
	switch {
	case l.constant():
		v := *truthOf(l.kind == r.kind && l.num == r.num && l.str == r.str)
		v.soft = l.kind == null && r.kind == null || l.soft
		return &v
	case r.kind == null && l.kind != unknown && l.kind != foreign && (l.obj == nil || !l.obj.assumed):
		return no
	case l.is(relative) && r.str == "..":
		return boolFrom(m.test(m.screened(jail, l)).negated(), nil)
	case (l.taint|r.taint)&relative != 0:
		return m.screened(jail, blend(l, r))
	case l.is(fromArgument) && !r.is(chosen) && words.Root.Any(right):
		return maybe(m.checked(jail, l), nil) // The folder itself is inside it.
	case r.kind == text && !r.partial() && selects(l, left):
		names := []string{r.str}
		if l.is(fromModel) && words.Chosen.First(left) && m.tool == nil && !m.dormant() && toolName.MatchString(r.str) && !words.Failure.Is(r.str) &&
			!slices.ContainsFunc(m.found.branched, func(v *value) bool { return v.str == r.str }) {
			m.found.branched = append(m.found.branched, r)
		}
		return maybe(among(names), notAmong(names))
	case r.kind == number && r.num == 0 && l.kind == unknown && l.obj != nil:
		holds, fails := l.obj.filled()
		return maybe(fails, holds)
	}
	return anything
}

// lengthOf names the length of a list, which keeps the list so that it can be tested for being empty.
const lengthOf = "length"

// selects reports whether an unknown value, known as name, may be the name of the tool being called.
func selects(v *value, name string) bool {
	return (v.kind == unknown || v.kind == foreign || v.partial()) && (words.Selector.Last(name) || words.Selector.Last(v.name) || words.Chosen.First(name) && v.is(fromModel))
}

// contains is the test that item, known as name, is in a collection or a text.
func (m *machine) contains(collection, item *value, name string) *value {
	if t := (collection.taints() | item.taints()) & fromPerson; t != 0 {
		return unknownFrom(t, "")
	}
	return collection.spread(func(c *value) *value {
		if c.obj == nil {
			return m.containsText(c, item)
		}
		names := c.texts()
		for i, name := range names {
			if strings.HasPrefix(name, "mcp__") {
				names[i] = words.AfterLast(name, "__") // A client knows a server's tool as mcp__server__name.
			}
		}
		closed := c.obj.rest == nil && c.obj.cls == nil && len(names) > 0 && len(names) == len(c.obj.items)+len(c.obj.keys)
		return item.spread(func(item *value) *value {
			switch {
			case item.constant() && slices.Contains(names, item.str):
				return yes
			case item.constant() && closed && c.kind == list:
				return no
			case len(names) == 0 && item.is(fromArgument) && m.asksWhen:
				return maybe(nil, m.checked(denyList, item))
			case item.constant() || len(names) == 0:
				return anything
			case selects(item, name) && (item.taint&fromArgument == 0 || m.tool == nil):
				return maybe(among(names), notAmong(names))
			case item.taint&fromArgument != 0 && !slices.Contains(names, "*"):
				return m.screened(allowList, item)
			}
			return anything
		})
	})
}

func (m *machine) containsText(whole, part *value) *value {
	switch {
	case whole.kind == text && !whole.partial() && part.kind == text && !part.partial():
		return truthOf(strings.Contains(whole.str, part.str))
	case whole.is(relative) && whole.is(fromArgument) && part.str != "..":
		return m.screened(jail, whole)
	case whole.is(fromArgument) && !part.is(fromArgument):
		return maybe(nil, m.checked(denyList, whole))
	case part.is(fromArgument) && m.asksWhen:
		return maybe(nil, m.checked(denyList, part))
	}
	return anything
}

// screened is a test of an argument that confines it when it holds. When it fails, it has only ruled some values out.
func (m *machine) screened(kind guardKind, argument *value) *value {
	return maybe(m.checked(kind, argument), m.checked(denyList, argument))
}

// checked is the condition that an argument has passed a check here.
func (m *machine) checked(kind guardKind, argument *value) *cond {
	return passed(&guard{kind: kind, at: m.here(), subject: argument.source(), inputs: argument.taints() & inputs})
}

func (m *machine) arithmetic(op code.Op, l, r *value) *value {
	a, b := l.first(number), r.first(number)
	switch {
	case op == code.Add && r.is(fromArgument) && (l.is(fromCounter) || a != nil) && !r.scalar():
		return r.blur() // A cap on a running total is one on what is added to it.
	case l.is(fromCounter) && !r.is(fromCounter) && (op == code.Add || op == code.Sub):
		return l
	case a != nil && b != nil && op != code.OtherOp:
		v := &value{kind: number, num: calculate(op, a.num, b.num), at: a.at}
		if l.kind == union || r.kind == union {
			return join(v, anything)
		}
		return v
	case op == code.OtherOp && l.kind == foreign && r.kind == foreign && l.ext.args != nil:
		return m.newList() // Stop conditions that must all hold set no limit.
	case op == code.Add && (l.first(list) != nil || r.first(list) != nil):
		v := m.newList()
		m.extend(v.obj, l)
		m.extend(v.obj, r)
		return v
	case op == code.Add && (l.first(text) != nil || r.first(text) != nil):
		return m.concat(l, r)
	case op == code.Div && a == nil && b == nil && (l.first(text) != nil || r.first(text) != nil || r.is(chosen)):
		return m.joinPath(l, r)
	case op == code.Mod && l.first(text) != nil:
		if r.kind == list {
			return m.format(l, &arguments{pos: r.obj.items})
		}
		return m.format(l, &arguments{pos: []*value{r}})
	case op == code.Sub && l.kind == list:
		gone := r.texts()
		return m.newList(slices.DeleteFunc(slices.Clone(l.obj.items), func(v *value) bool { return slices.Contains(gone, v.str) })...)
	}
	v := blend(l, r)
	// now + timeout is a deadline, and timeout * time.Second a duration: each keeps its number.
	if n := firstOf(a, b); n != nil && (v.taint&fromClock != 0 || l.kind == foreign || r.kind == foreign) {
		v.num, v.at = n.num, n.at
	}
	return v
}

func calculate(op code.Op, a, b float64) float64 {
	switch {
	case op == code.Add:
		return a + b
	case op == code.Sub:
		return a - b
	case op == code.Mul:
		return a * b
	case op == code.Pow:
		return math.Pow(a, b)
	case op == code.Shift:
		return a * math.Pow(2, b)
	case op == code.Div && b != 0:
		return a / b
	}
	return a
}

// blend is an unknown value made from others.
func blend(values ...*value) *value {
	out := &value{}
	for _, v := range values {
		t := v.taints() & derived
		if t != 0 && (out.name == "" || t&^out.taint&(chosen|secret) != 0) {
			out.name = v.source()
		}
		out.taint |= t
	}
	return out
}

// pipe is a | b: a union of sets or dicts, or a chain that ends in a model.
func (m *machine) pipe(l, r *value) *value {
	switch {
	case l.kind == list:
		return m.arithmetic(code.Add, l, r)
	case l.kind == record && r.kind == record && l.obj.cls == nil:
		v := m.newRecord(m.here())
		m.merge(v.obj, l)
		m.merge(v.obj, r)
		return v
	case l.kind == foreign && l.ext.template != nil && !l.ext.piped:
		chain := *firstOf(r.first(foreign), l).ext
		chain.template, chain.piped = l.ext.template, true
		return &value{kind: foreign, ext: &chain}
	case l.kind == foreign && r.kind == foreign && len(l.ext.limits)+len(r.ext.limits) > 0:
		either := *r.ext
		either.limits = slices.Concat(l.ext.limits, r.ext.limits)
		return &value{kind: foreign, ext: &either}
	case l.kind == foreign && (l.ext.piped || words.Parser.Any(r.first(foreign).path())):
		return l
	case l.kind == foreign && r.kind == foreign && l.ext.args == nil:
		// Flags, such as os.O_CREATE|os.O_WRONLY.
		return textOf(l.ext.path + "|" + r.ext.path)
	case l.kind == text:
		return l
	}
	return firstOf(r.first(foreign), blend(l, r))
}
