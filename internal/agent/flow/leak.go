package flow

import (
	"net/url"
	"slices"
	"strings"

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
	if o := v.first(record).object(); o != nil && depth > 0 && !o.assumed && (o.cls == nil || o.cls.file.code.Language == code.Go && o.cls.member(words.Describing) == "") {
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
func (m *machine) builtIn(name string, fallback *value, aliases ...string) {
	signs := slices.ContainsFunc(append(aliases, name), words.Signing.Any) || strings.HasSuffix(name, "PASSWORD")
	s, _ := fallback.literal()
	works := len(s) > 1 && !words.Assent.Is(s) && !words.Denial.Is(s) && (!words.Placeholder.Any(s) || words.OwnKey.Is(name))
	if signs && works && !m.frame.file.testsFor(s) {
		m.found.leaks = append(m.found.leaks, Leak{Origin: m.origin(m.here()), Name: name, BuiltIn: true})
	}
}

// builtInAddress records a fallback that is the address of another machine, with its password.
func (m *machine) builtInAddress(name string, fallback *value) {
	s, _ := fallback.literal()
	address, err := url.Parse(s)
	if err != nil || address.User == nil || !strings.Contains(address.Hostname(), ".") || Listening(address.Host) != NoTrait {
		return
	}
	if password, _ := address.User.Password(); !words.Credential.Any(password) {
		m.builtIn(name, textOf(password), "password")
	}
}

// builtInByTags records the passwords that the tags of Go's settings structs fall back on.
func (m *machine) builtInByTags() {
	for _, f := range m.index.own {
		if f.code.Language != code.Go {
			continue
		}
		for _, class := range f.classes {
			for _, field := range class.Fields {
				m.builtInByTag(f, field)
			}
		}
	}
}

func (m *machine) builtInByTag(f *file, field code.Var) {
	if !strings.Contains(field.Doc, "efault:") {
		return
	}
	m.apart(Orphan, cheapSteps, f, func() {
		m.line = int32(field.Pos)
		fallback := tagDefault(field.Doc)
		m.builtInAddress(field.Name, fallback)
		if isCredential(field.Name) {
			m.builtIn(field.Name, fallback)
		}
	})
}

// testsFor reports whether a file compares something with a text, as code does that refuses to run with its default.
func (f *file) testsFor(s string) bool {
	return code.Holds(func(n code.Node) bool {
		test, ok := n.(*code.Binary)
		if !ok || test.Op != code.Eq && test.Op != code.Ne {
			return false
		}
		against, isText := test.R.(*code.Str)
		return isText && against.Value == s
	}, f.code.Body...)
}

// orBuiltIn is builtIn for `secret or "text"`.
func (m *machine) orBuiltIn(n *code.Binary, l *value) {
	if fallback, ok := n.R.(*code.Str); ok && n.Op != code.And && l.kind == unknown && l.taint&secret != 0 {
		m.builtIn(l.name, textOf(fallback.Value))
	}
}

// isCredential reports whether a name is that of a secret value.
func isCredential(name string) bool {
	if !words.Credential.Last(name) && !strings.HasSuffix(name, "PASSWORD") || words.Public.Any(name) {
		return false
	}
	switch key := words.Key(name); {
	case strings.HasSuffix(key, "pass"):
		return strings.HasSuffix(name, "_PASS")
	case strings.HasSuffix(key, "seed"):
		return words.Wallet.Any(name)
	default:
		return key != "key" && key != "token"
	}
}

// namesSecret reports whether a field, whatever holds it, is plainly a credential and no flag about one.
func namesSecret(name string) bool {
	if !words.Credential.Last(name) {
		return false
	}
	parts := words.Split(name)
	return len(parts) >= 2 && words.Secrets.Is(strings.Join(parts[len(parts)-2:], "")) && !words.Flag.First(name) && !words.NotAsking.First(name) && !words.Hidden.Any(name)
}
