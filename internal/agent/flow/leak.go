package flow

import (
	"github.com/stripes/stripes/internal/agent/words"
	"github.com/stripes/stripes/internal/facts/code"
)

// logged records a credential that is written, whole, to a log or the terminal.
func (m *machine) logged(a *arguments) {
	for _, v := range a.all() {
		if held := secretIn(v, 2); held != nil {
			m.found.leaks = append(m.found.leaks, Leak{Origin: m.origin(a.at), Name: held.source()})
		}
	}
}

// secretIn returns the credential that a value is, or that a plain record shows when it is printed; or nil.
func secretIn(v *value, depth int) *value {
	if v == nil || v.is(secret) {
		return v
	}
	if o := v.first(record).object(); o != nil && depth > 0 && !o.assumed && (o.cls == nil || o.cls.file.code.Language == code.Go) {
		for _, s := range o.slots {
			if held := secretIn(s.v, depth-1); held != nil {
				return held
			}
		}
	}
	return nil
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
