package practice

import (
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/agent/words"
	"github.com/stripes/stripes/internal/facts/code"
)

func (w *walker) call(n *code.Call) {
	name := last(n.Fn)
	meaning := w.names.of(name)
	var receiver code.Node
	if method, ok := n.Fn.(*code.Attr); ok {
		receiver = method.X
	}
	on := w.names.of(last(receiver))
	if !words.Common.Is(name) || meaning.some(save|load) {
		w.fn.calls = append(w.fn.calls, name)
	}
	// In sessions.save() and audit.record(), the receiver is the verb's object.
	if meaning&^(save|load|resume|condense|logger) == 0 && meaning != 0 && !appending.Is(name) {
		meaning |= on & (state | history | audit | transcript)
	}
	if !appending.Is(name) && (name != "trim" || len(n.Args) > 0) {
		w.apply(callRules, meaning, n, name)
	}
	if meaning.has(state) && (stateful.Last(name) || stateful.Last(last(receiver)) && len(words.Split(name)) == 1 || places.Last(name)) && !noting.First(name) && !configured.Any(code.Dotted(receiver)) {
		w.apply(stateRules, meaning, n, name)
	}
	if meaning.some(condense) && !meaning.some(history) && compacting.First(name) {
		w.markIf(slices.ContainsFunc(n.Args, func(a code.Arg) bool { return w.names.of(last(a.Value)).some(history | condense) }), Trim, n)
	}
	if meaning.some(shorten) && !meaning.some(history|setup) && !w.logging[n] {
		w.markIf((meaning | w.names.of(last(argument(n, 0)))).some(result), Cut, n)
	}
	w.connects(n, name)
	for _, arg := range n.Args {
		if arg.Name != "" {
			w.given(arg.Name, arg.Value)
		}
	}
	w.markIf(storing.Is(name), Store, n)
	w.markIf(erasing.Is(name), Erase, n)
	w.markIf(replacing.Is(name), Replace, n)
	w.markIf(meaning.has(tracing|off) && isTrue(argument(n, 0)), TracingOff, n)
	w.markIf(name == "elicit" || name == "elicitInput", AskUser, n)
	w.markIf(name == "LimitReader" && w.names.of(last(argument(n, 0))).some(result), Cut, n)
	w.markIf((name == "safeParse" || name == "parse") && on.some(schema) || name == "DisallowUnknownFields", Validate, n)
	w.markIf(w.hosts(n), Hosting, n)
	w.markIf(meaning.some(refusal), TurnAway, n)
	if receiver != nil && (outward.Is(name) || services.Last(last(receiver)) && !words.Common.Is(name)) {
		w.mark(Outside, n, name)
	}
	w.markIf(querying.Is(name) && len(n.Args) == 1 && w.isStatement(n.Args[0].Value), Statement, n)
	w.method(n, name, receiver, on)
	w.option(n, name)
	switch logs := on.some(logger) && levels.Is(name) || meaning.some(logger) && !meaning.some(setup) && words.Logging.First(name) && last(receiver) != "console"; {
	case logs:
		w.logged(n, name, on|meaning)
	case meaning.some(show) || last(receiver) == "console" && name == "log" || sending.Is(name):
		w.shown(n, name, meaning)
	}
}

// isStatement reports whether a value is SQL that the function is handed whole.
func (w *walker) isStatement(n code.Node) bool {
	if wrapped, ok := n.(*code.Call); ok && len(wrapped.Args) == 1 {
		n = wrapped.Args[0].Value
	}
	name, ok := n.(*code.Name)
	return ok && statements.First(name.ID) && w.fn.def != nil && w.fn.declares(name.ID)
}

// method reads the methods of lists, maps and texts.
func (w *walker) method(n *code.Call, name string, receiver code.Node, on idea) {
	first := argument(n, 0)
	switch {
	case receiver == nil:
	case slicing.Is(name):
		w.slice(receiver, first, argument(n, 1), n)
	case appending.Is(name):
		if list, ok := receiver.(*code.Name); ok && w.globals[list.ID] && w.fn.def != nil && !w.fn.declares(list.ID) {
			w.mark(SharedHistory, n, list.ID)
		}
	case name == "includes" || name == "has":
		w.markIf(on.has(allowed|host), HostList, n)
		w.markIf(on.has(allowed|person), AuthCheck, n)
	case strings.EqualFold(name, "get") || name == "setdefault" || name == "header" || name == "GetHeader":
		if key, ok := first.(*code.Str); ok {
			w.field(key.Value, n)
			w.header(receiver, key)
		} else {
			w.markIf(w.names.of(last(first)).has(party|identity) && on.some(state|history), SessionKey, n)
		}
	}
}

// option reads calls that declare a setting or start a server.
func (w *walker) option(n *code.Call, name string) {
	switch {
	case name == "listen":
		w.listen(n)
	case name == "run" || name == "run_async":
		transport := fallback(keyword(n, "transport"))
		w.markIf(transport != nil && transport.Value != "stdio", Listen, n)
	case strings.HasPrefix(name, "run_") && strings.HasSuffix(name, "_async"):
		w.markIf(strings.Contains(name, "sse") || strings.Contains(name, "http"), Listen, n)
	case name == "add_argument" || name == "option":
		if flag, ok := argument(n, 0).(*code.Str); ok && keyword(n, "default") != nil {
			w.setting(flag.Value, keyword(n, "default"))
		}
	case name == "StringVar" || name == "String":
		if i := slices.IndexFunc(n.Args, func(a code.Arg) bool { return literal(a.Value) != nil }); i >= 0 && i+2 < len(n.Args) {
			w.setting(literal(n.Args[i].Value).Value, n.Args[i+1].Value)
		}
	case name == "WithInstructions" && len(n.Args) == 1:
		w.setting(name, n.Args[0].Value)
	}
}

// passed gathers the ideas of the values that a call is given, apart from its literal texts.
func (w *walker) passed(n *code.Call) (all idea, runID bool) {
	note := func(name string) {
		meaning := w.names.of(name)
		all, runID = all|meaning, runID || meaning.has(run|identity) && !meaning.some(secret)
	}
	for _, arg := range n.Args {
		note(arg.Name)
		code.Walk(arg.Value, func(inner code.Node) bool {
			switch inner := inner.(type) {
			case *code.Func:
				return false
			case *code.Slice, *code.Call:
				w.logging[inner] = true
			case *code.Name:
				note(inner.ID)
			case *code.Attr:
				if note(inner.Name); words.Same(inner.Name, "name") && calls.Last(last(inner.X)) {
					all |= tool
				}
			}
			return true
		})
	}
	return all, runID
}

var (
	calls      = words.Of("call tc function block")
	stateful   = words.Of("session sessions state checkpoint checkpoints history messages conversation conversations chat thread")
	places     = words.Of("disk db storage")
	compacting = words.Of("compact prune")
	noting     = words.Of("record append wait")
	statements = words.Of("sql")
	querying   = words.Of("execute exec query")
	outward    = words.Of("execute query invoke ainvoke generate insert upsert readfile")
	services   = words.Of("db database client store conn connection api service")
	// A warning tells of what went wrong, and is no record of the calls.
	warnings = words.Of("warn warning warnf")
	binding  = words.Of("bind with")
)

func (w *walker) logged(n *code.Call, name string, callee idea) {
	given, runID := w.passed(n)
	w.mark(Log, n, "")
	w.markIf(runID && !warnings.Is(name), RunID, n)
	w.markIf(runID && binding.Is(name), RunContext, n)
	w.markIf((given | callee).some(tool), LogTool, n)
	w.markIf(given.some(model), LogModel, n)
	w.markIf((given | callee).some(decision), LogDecision, n)
	w.markIf(callee.some(audit) && levels.Is(name) && name != "log", Audit, n)
}
