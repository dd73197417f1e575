package flow

import (
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/agent/framework"
	"github.com/stripes/stripes/internal/agent/words"
	"github.com/stripes/stripes/internal/facts/code"
)

// toolRun is what one tool does when the model calls it.
type toolRun struct {
	name   string
	inputs []string
	// depth is that of the handler's own frame.
	depth   int
	did     deeds
	effects []*effect
	signs   []framework.Sign
	// handlers decide the tool's result. Those deeper down do so only if what they return gets out.
	handlers, deeper []Handler
	// lost is the condition at the last call that took the model's arguments where we could not follow.
	lost *route
	// boxed means that it hands those arguments to something that is called a sandbox.
	boxed bool
	// staged means that it has written code that it was given to a file.
	staged bool
	// pauses means that it raises its library's request for approval.
	pauses bool
}

func (r *toolRun) lose(m *machine) {
	if r != nil && !m.dormant() {
		r.lost = &route{m.path(), m.here()}
	}
}

// passTo notes a call whose code we are not sure of. r may be nil.
func (r *toolRun) passTo(a *arguments) {
	if r != nil && a.taints()&chosen != 0 && words.Isolating.Any(a.callee) {
		r.boxed = true
	}
}

// stage notes a call that writes out code which the model gave. r may be nil.
func (r *toolRun) stage(a *arguments) {
	if r != nil && !r.staged && strings.HasPrefix(words.Key(words.AfterLast(a.callee, ".")), "write") {
		r.staged = slices.ContainsFunc(a.pos, func(v *value) bool { return v.is(fromArgument) && words.Program.Is(v.source()) })
	}
}

// mayRunCode reports whether an interpreter that the tool starts is likely to run what the model wrote. r may be nil.
func (r *toolRun) mayRunCode() bool { return r != nil && (r.staged || r.takesCode()) }

// input marks t as that of one input, if name is one. r may be nil.
func (r *toolRun) input(t taint, name string) taint {
	if r == nil || t&fromArgument == 0 {
		return t
	}
	if i := slices.IndexFunc(r.inputs, func(input string) bool { return words.Same(input, name) }); i >= 0 && i < 16 && t&inputs == 0 {
		return t | firstInput<<i
	}
	return t
}

// takesCode reports whether the tool is named for running things and has an input for what to run.
func (r *toolRun) takesCode() bool {
	return r != nil && words.Runs.Any(r.name) && !words.Reads.First(r.name) && (slices.ContainsFunc(r.inputs, words.Program.Is) || words.Shell.Any(r.name))
}

// modelArguments are the arguments of a call whose values the model chose.
func (m *machine) modelArguments(fn *closure) *arguments {
	a := &arguments{assumed: true, at: place{fn.file, int32(fn.def.Pos)}}
	byName := fn.wraps != nil && len(fn.def.Params) == 1 && fn.def.Params[0].Keywords // A wrapper may take only keywords.
	for _, p := range fn.original().def.Params {
		switch {
		case p.Keywords || p.Rest:
			a.rest = unknownFrom(fromArgument, "")
		case injected(p):
			a.pos = append(a.pos, unknownFrom(0, p.Name))
		case byName:
			a.add(p.Name, unknownFrom(m.tool.input(fromArgument, p.Name), p.Name))
		default:
			a.pos = append(a.pos, unknownFrom(m.tool.input(fromArgument, p.Name), p.Name))
		}
	}
	return a
}

// injected reports whether the framework, not the model, fills in a parameter.
func injected(p code.Var) bool {
	return words.Context.Is(p.Name) || words.Context.Last(lastName(p.Type))
}

func (m *machine) runTool(name string, inputs []string, handler *closure) *toolRun {
	run := &toolRun{name: name, inputs: inputs, depth: 1}
	for fn := handler; fn.wraps != nil; fn = fn.wraps {
		run.depth++
	}
	m.apart(Uncalled, toolSteps, handler.file, func() {
		m.tool, m.proposed = run, true
		m.perhaps(true, func() {
			a := m.modelArguments(handler)
			if standsFor(m.callFunction(handler, a)) {
				run.handlers = append(run.handlers, run.deeper...)
			}
		})
		run.did = m.did
	})
	return run
}

// findHandler looks for the code behind a tool that is defined only by its schema.
func (m *machine) findHandler(name string) *closure {
	if fn := m.found.handlersByName[name]; fn != nil {
		return fn
	}
	key := words.Key(name)
	for _, candidate := range []string{key, "do" + key, "handle" + key, "tool" + key, key + "tool", "execute" + key, "run" + key, key + "handler", key + "impl"} {
		for _, d := range m.index.byName[candidate] {
			if len(d.def.Body) == 0 || words.Common.Is(d.def.Name) && d.owner != "" {
				continue
			}
			var fn *value
			m.apart(Orphan, orphanSteps, d.file, func() { fn = m.valueOf(d) })
			if fn != nil && (len(m.index.byName[candidate]) == 1 || len(m.found.routes[d.def]) > 0 || words.Tool.Any(d.file.path)) {
				return fn.fn
			}
		}
	}
	return nil
}

// runDispatchers runs each function that chooses among tools by name, as if the model had just asked for one.
func (m *machine) runDispatchers(names []string) {
	dispatchers := m.found.dispatchers
	for _, f := range m.index.own {
		for _, d := range f.definitions {
			if len(m.found.routes[d.def]) == 0 && slices.ContainsFunc(names, func(name string) bool { return slices.Contains(f.compared[name], d.def) }) &&
				!words.Showing.Any(d.def.Name) && m.index.activity(d.def).did&calledModel == 0 {
				m.apart(Orphan, orphanSteps, f, func() {
					if fn := m.valueOf(d); fn != nil {
						dispatchers = append(dispatchers, fn.fn)
					}
				})
			}
		}
	}
	for _, fn := range dispatchers {
		m.apart(Orphan, entrySteps, fn.file, func() {
			m.proposed = true
			a := m.modelArguments(fn)
			for i, v := range a.pos {
				a.pos[i] = v.with(fromModel)
			}
			m.perhaps(true, func() { m.callFunction(fn, a) })
		})
	}
}

// schemaInputs counts a tool's inputs into t. It returns their names, and the guards that the schema itself sets.
func (m *machine) schemaInputs(t *Tool, schema *value, handler *closure) (names []string, limits *cond) {
	confine := func(name string, ceiling *value, listed bool) {
		at := place{&file{path: t.Path}, int32(t.Line)} //nolint:gosec // A line number.
		if n := ceiling.first(number); n != nil && n.num <= hugeAmount && words.Amount.Any(name) {
			limits = both(limits, passed(&guard{kind: capped, at: at, subject: name}))
		} else if listed && words.Recipient.Any(name) {
			limits = both(limits, passed(&guard{kind: allowList, at: at, subject: name}))
		}
	}
	confineVar := func(v code.Var, home *file) {
		choices, _ := v.Type.(*code.Opaque)
		confine(v.Name, m.ceilingOf(v, home), choices != nil && len(choices.Parts) > 0)
	}
	add := func(name string, typed, described bool) {
		names, t.Inputs = append(names, name), t.Inputs+1
		if typed {
			t.Typed++
		}
		if described {
			t.Described++
		}
	}
	if e := schema.first(foreign).external(); e != nil && e.madeBy("object") != nil {
		schema = e.madeBy("object").arg(0)
	}
	if properties := schema.first(record).object().holds("properties"); properties != nil {
		schema = properties
	}
	if schema == nil && handler != nil {
		schema = m.inputType(handler.original())
	}
	switch o := schema.first(record).object(); {
	case schema.first(class) != nil:
		for _, field := range schema.first(class).cls.def.Fields {
			add(field.Name, field.Type != nil, documented(field))
			confineVar(field, schema.first(class).cls.file)
		}
	case o != nil && o.get("type").first(text) == nil:
		for i, key := range o.keys {
			v := firstOf(o.slots[i].v, anything)
			add(key, v.kind != unknown, m.part(v, "description") != nil || v.first(foreign).external().madeBy("describe") != nil)
			if e := v.first(foreign).external(); e != nil {
				confine(key, firstOf(e.madeBy("max"), e.madeBy("lte"), positional()).arg(0), e.madeBy("enum") != nil)
			}
		}
	case schema.first(list) != nil:
		for _, item := range schema.first(list).obj.items {
			if name := firstOf(m.part(item, "name"), item).wording(); item.kind == foreign && item.ext.args != nil && len(item.ext.args.pos) > 0 && toolName.MatchString(item.ext.args.arg(0).wording()) {
				add(item.ext.args.arg(0).wording(), true, m.pickOne(item.ext.args, "description") != nil)
			} else if toolName.MatchString(name) && name != t.Name {
				add(name, item.kind != text, m.part(item, "description") != nil)
			}
		}
	case handler != nil && o == nil:
		def := handler.original().def
		for _, p := range def.Params {
			if !injected(p) && !p.Rest && !p.Keywords {
				add(p.Name, p.Type != nil || p.Pattern != nil, documented(p) || p.Name != "" && strings.Contains(def.Doc, p.Name))
				confineVar(p, handler.original().file)
			}
		}
	}
	return names, limits
}

// inputType is the repository's type that holds all of a function's inputs, or nil.
func (m *machine) inputType(fn *closure) *value {
	params := slices.DeleteFunc(slices.Clone(fn.def.Params), injected)
	if len(params) != 1 || params[0].Type == nil {
		return nil
	}
	if o := m.typedIn(fn.file, fn.scope, params[0].Type, "", anything).object(); o != nil && o.cls != nil && len(o.cls.def.Fields) > 0 {
		return &value{kind: class, cls: o.cls}
	}
	return nil
}

// ceilingOf is the upper bound that a field's declaration sets, or nil.
func (m *machine) ceilingOf(v code.Var, home *file) (ceiling *value) {
	if call, ok := v.Default.(*code.Call); ok && home.scope != nil {
		for _, a := range call.Args {
			if a.Name == "le" || a.Name == "lt" {
				m.apart(Orphan, cheapSteps, home, func() { ceiling = m.eval(a.Value) })
			}
		}
	}
	return ceiling
}

// documented reports whether a field or a parameter has a description of its own.
func documented(v code.Var) bool {
	call, ok := v.Default.(*code.Call)
	return strings.Contains(v.Doc, " ") || ok && slices.ContainsFunc(call.Args, func(a code.Arg) bool { return a.Name == "description" })
}
