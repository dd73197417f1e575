package flow

import (
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/agent/framework"
	"github.com/stripes/stripes/internal/agent/words"
	"github.com/stripes/stripes/internal/facts/code"
)

// Trait is something that the values given to a library's API show about one call of it.
type Trait uint8

// The traits.
const (
	NoTrait Trait = iota
	// Timed and Untimed are HTTP requests with and without a time limit.
	Timed
	Untimed
	// AnyHost is a request to a host that the model picks, and ListedHost one that has passed an allow-list.
	AnyHost
	ListedHost
	// AnyPath is a file that the model picks, and JailedPath one that has been checked to lie in a folder or a list.
	AnyPath
	JailedPath
	// ListedTarget is any call on the world that a tool makes after one of its inputs has passed an allow-list.
	ListedTarget
	// AnyStatement is SQL that the model writes whole, and ReadOnlyStatement the same on a connection that cannot write.
	AnyStatement
	ReadOnlyStatement
	// Spliced is model text inside SQL, a shell line or HTML. Bound is model text passed beside a statement or a program.
	Spliced
	Bound
	// Parsed is model text that is decoded. Checked is model text held to a schema by code, and Constrained by the request.
	Parsed
	Checked
	Constrained
	// Delegated is an agent that a tool runs, and Equipped one that a tool builds with a set of tools.
	Delegated
	Equipped
	// Question is put to a person by a tool.
	Question
	// Loopback and Exposed are the addresses on which a server listens.
	Loopback
	Exposed
)

// Site is a call with a trait.
type Site struct {
	Origin
	Trait Trait
	// Tool is the tool that made the call, if one did.
	Tool string
}

// observe records the traits of a call of a library's API.
func (m *machine) observe(api *api, fn *value, a *arguments) {
	if a.at.file == nil {
		return
	}
	for _, trait := range []Trait{m.traitOf(api, fn, a), m.timing(api, fn, a), m.checking(api, a), m.targeting(api)} {
		if trait == NoTrait {
			continue
		}
		site, c := Site{Origin: m.origin(a.at), Trait: trait}, &a.at.file.course
		if m.tool != nil {
			site.Tool = m.tool.name
		}
		if !slices.Contains(c.Sites, site) {
			c.Sites = append(c.Sites, site)
		}
	}
}

func (m *machine) traitOf(api *api, fn *value, a *arguments) Trait {
	switch role := api.Is; {
	case slices.Contains(api.Signals, framework.Serving):
		return listening(m.pickAll(a, addressKeys))
	case role == framework.Request:
		return m.hostTrait(m.pick(a, api.Target))
	case role == framework.Open, role == framework.Fetch && len(api.Signals) == 0, role == framework.Act && api.Effect == framework.Write:
		return m.pathTrait(m.pick(a, api.Target))
	case role == framework.Query:
		return statementTrait(m.pick(a, api.Input), fn, a)
	case role == framework.Spawn:
		return m.commandTrait(api, a)
	case role == framework.Log && a.arg(0).is(fromModel) && m.isOn(a.keyword("unsafe_allow_html")):
		return Spliced
	case role == framework.Decode && m.isAnswer(m.pick(a, api.Input), a):
		return Parsed
	case m.tool == nil:
		return NoTrait
	case role == framework.Ask:
		return Question
	case (role == framework.Agent || role == framework.Run || role == framework.Model) && !m.isOff(m.pick(a, api.Tools)):
		return Equipped
	case role == framework.Run && (fn.external() != nil && (fn.ext.agent != nil || fn.ext.graph != nil) || len(api.System) == 0):
		return Delegated
	}
	return NoTrait
}

var addressKeys = framework.Selector{"host", "hostname", "server_name", "addr", "0", "1"}

func listening(addresses []*value) Trait {
	for _, address := range addresses {
		if trait := Listening(strings.ReplaceAll(address.wording(), hole, "0")); trait != NoTrait {
			return trait
		}
	}
	return NoTrait
}

// Listening says who can reach a server that listens on an address.
func Listening(address string) Trait {
	switch host, _, hasPort := strings.Cut(address, ":"); {
	case host == "localhost" || host == "127.0.0.1" || address == "::1" || strings.HasPrefix(address, "[::1]"):
		return Loopback
	case host == "0.0.0.0" || host == "" && hasPort:
		return Exposed
	}
	return NoTrait
}

// passedGuard reports whether the present path has been through a guard of one of some kinds.
func (m *machine) passedGuard(kinds ...guardKind) bool {
	return slices.ContainsFunc(m.guards(m.path()), func(g *guard) bool {
		return slices.Contains(kinds, g.kind) && !words.Option.Last(g.subject)
	})
}

func (m *machine) targeting(api *api) Trait {
	if m.tool != nil && api.Is != framework.Log && m.worldRole(api.API) != nil && m.passedGuard(allowList, jail) {
		return ListedTarget
	}
	return NoTrait
}

// wholeAddress names a value that holds a whole URL or a host.
var wholeAddress = words.Of("url urls uri link href host domain address website site endpoint")

// hostTrait takes a URL with a fixed host or a fixed route to be the developer's choice.
func (m *machine) hostTrait(url *value) Trait {
	if url == nil || !url.is(chosen) || url.kind == foreign && url.ext.last() == "Request" {
		return NoTrait
	}
	known := strings.TrimPrefix(strings.TrimPrefix(url.wording(), "https://"), "http://")
	switch {
	case strings.Trim(known, hole) != "" || m.tool == nil || !slices.ContainsFunc(m.tool.inputs, wholeAddress.Last):
		return NoTrait
	case m.passedGuard(allowList, jail):
		return ListedHost
	}
	return AnyHost
}

func (m *machine) pathTrait(target *value) Trait {
	switch {
	case m.tool == nil || target == nil || !target.is(fromArgument) || !words.Path.Any(target.source()) && !slices.ContainsFunc(m.tool.inputs, words.Path.Last):
		return NoTrait
	case m.passedGuard(allowList, jail):
		return JailedPath
	}
	return AnyPath
}

func statementTrait(statement, fn *value, a *arguments) Trait {
	if statement == nil {
		return NoTrait
	}
	if e := statement.first(foreign).external(); e != nil && e.args != nil && e.last() == "text" {
		statement = e.args.arg(0)
	}
	switch fixed := strings.Trim(statement.wording(), hole+" \n;"); {
	case !statement.is(chosen) || statement.kind == foreign || words.AfterLast(a.callee, ".") == "sql":
		// A template with the tag sql binds its parts.
		if a.taints()&chosen != 0 {
			return Bound
		}
		return NoTrait
	case fixed != "":
		return Spliced
	case readOnly(fn.external()):
		return ReadOnlyStatement
	}
	return AnyStatement
}

// commandTrait leaves out a command that the model writes whole, which is the effect Code.
func (m *machine) commandTrait(api *api, a *arguments) Trait {
	line := m.pick(a, api.Input)
	switch {
	case line == nil || api.Sandboxed || a.taints()&chosen == 0 || m.tool.takesCode():
		return NoTrait
	case !api.Shell && !m.isOn(m.pick(a, api.Method)):
		return Bound
	case line.is(chosen) && strings.Trim(line.wording(), hole+" ") != "":
		return Spliced
	}
	return NoTrait
}

// envelope names what a model's answer travels in.
var envelope = words.Of("data line chunk event sse dump dumps body tool")

// isAnswer reports whether a value is the model's own text, and not its envelope or the arguments of a tool call.
func (m *machine) isAnswer(v *value, a *arguments) bool {
	if v == nil || !v.is(fromModel) || v.is(fromArgument) || words.Arguments.Any(v.source()) {
		return false
	}
	named := false
	for _, arg := range a.nodes {
		code.Walk(arg.Value, func(n code.Node) bool {
			named = named || words.Arguments.Any(lastName(n)) || envelope.Any(lastName(n))
			return !named
		})
	}
	return !named
}

func (m *machine) checking(api *api, a *arguments) Trait {
	if slices.Contains(api.Signals, framework.Validation) {
		switch {
		case drivesModels(api.library):
			return Constrained
		case m.isAnswer(a.arg(0), a):
			return Checked
		}
	}
	// Asking for any JSON at all gives no schema.
	if schema := m.pick(a, api.SignalArgs[framework.Validation]); !m.isOff(schema) && schema.kind != unknown && !isOneOf(firstOf(m.part(schema, "type"), schema), schemaless) {
		return Constrained
	}
	return NoTrait
}

var schemaless = []string{"json_object", "json", "text", "str"}

// timing looks for a request's time limit in the call, in the client that makes it, and in its library's defaults.
func (m *machine) timing(api *api, fn *value, a *arguments) Trait {
	// A bare path is a page's request to its own server.
	if api.Is != framework.Request || m.language() == code.TypeScript && strings.HasPrefix(m.pick(a, api.Target).wording(), "/") {
		return NoTrait
	}
	e, key := fn.external(), api.SignalArgs[framework.Timeout]
	if len(key) == 0 {
		key = framework.Selector{"timeout"}
	}
	given := m.pick(a, key)
	for client := e; client != nil && given == nil; client = client.parent {
		if client.args != nil {
			given = m.pick(client.args, key)
		}
	}
	byDefault := e != nil && slices.ContainsFunc(m.catalogue().ownersOf(e.module), func(library *framework.Framework) bool {
		return library.Gives(framework.Timeout)
	})
	if !m.isOff(given) || given == nil && byDefault || m.timeout != nil {
		return Timed
	}
	return Untimed
}
