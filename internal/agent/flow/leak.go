package flow

import (
	"github.com/stripes/stripes/internal/agent/words"
	"github.com/stripes/stripes/internal/facts/code"
)

// logged records a credential that is written, whole, to a log or the terminal.
func (m *machine) logged(a *arguments) {
	for _, v := range a.all() {
		if v.is(secret) {
			m.found.leaks = append(m.found.leaks, Leak{Origin: m.origin(a.at), Name: v.source()})
		}
	}
}

// builtIn records a password or signing key that the code falls back on.
// A made-up API key, which only a local model server would take, is neither.
func (m *machine) builtIn(name string, fallback *value) {
	if s, known := fallback.literal(); known && len(s) > 2 && words.Signing.Any(name) && !words.Placeholder.Any(s) {
		m.found.leaks = append(m.found.leaks, Leak{Origin: m.origin(m.here()), Name: name, BuiltIn: true})
	}
}

// orBuiltIn is builtIn for `secret or "text"`.
func (m *machine) orBuiltIn(n *code.Binary, l *value) {
	if fallback, ok := n.R.(*code.Str); ok && n.Op != code.And && l.kind == unknown && l.taint&secret != 0 {
		m.builtIn(l.name, textOf(fallback.Value))
	}
}

// isCredential reports whether a name is that of a secret value.
func isCredential(name string) bool {
	return words.Credential.Last(name) && !words.Public.Any(name) && !words.Same(name, "key") && !words.Same(name, "token")
}
