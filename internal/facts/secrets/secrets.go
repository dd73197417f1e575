// Package secrets finds credentials in text, by the rules of betterleaks, and judges whether each looks live.
// It works offline, and no value that it finds leaves it.
//
// Every credential holds a token: a long run of characters that is no word. So the scan looks for
// tokens first, for a rule's keyword only beside one, and compiles a rule only when its keyword is there.
package secrets

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"slices"
	"strings"
	"sync"
	"time"
)

// Strength is how sure it is that a finding is a live credential.
type Strength uint8

// The strengths. A placeholder is no finding at all.
const (
	// Weak is random enough to be a credential, but is public by design, or says nothing of what it opens.
	Weak Strength = iota + 1
	// Likely is a credential of a kind that tests and docs also make up, such as a private key.
	Likely
	// Certain is in a provider's own format, with a random body.
	Certain
)

// Finding is one credential, without its value.
type Finding struct {
	// Rule names its kind, such as "openai-api-key".
	Rule     string
	Line     int
	Strength Strength
	// Disowned is true when the text beside it calls it a fake or an example.
	Disowned bool
	// Redacted is true when its file speaks of removing secrets, as the test of such code does.
	Redacted bool
	// Issued is true where an instance of the service, which the project starts itself, is told to create the key.
	Issued bool
	// Expires is when it stops working, if it says so.
	Expires time.Time
	// Mark is the same wherever the same credential is. It is 48 bits of a hash of
	// a value with far more randomness than that, so the value cannot be had from it.
	Mark string
}

// The rules that a file's place or neighbours bear on.
const (
	// PrivateKey is a key in PEM form, other than a cloud service account's.
	PrivateKey = "private-key"
	// Assigned is a random value, in no known format, assigned to a name such as SEARCH_API_KEY.
	Assigned = "assigned-api-key"
)

// Scan returns the credentials in text, in order. Comments that ask scanners to look away have no effect.
func Scan(text string) []Finding {
	var found []Finding
	line, counted, done := 1, 0, 0
	redacts := sync.OnceValue(func() bool { return strings.Contains(strings.ToLower(text), "redact") })
	for t := range tokens(text) {
		if t.start < done {
			continue
		}
		m, ok := match(t)
		if !ok {
			if m, ok = matchEncoded(t); !ok {
				continue
			}
		}
		if done = max(m.end, t.end); m.Strength == 0 {
			continue
		}
		at := max(counted, min(m.start, t.start))
		line, counted = line+strings.Count(text[counted:at], "\n"), at
		sum := sha256.Sum256([]byte(m.value))
		m.Line, m.Mark, m.Disowned = line, hex.EncodeToString(sum[:6]), disowned(t)
		m.Redacted = redacts()
		found = append(found, m.Finding)
	}
	return found
}

// candidate is what a rule matched. Its Strength is zero if that is a placeholder.
type candidate struct {
	Finding
	value      string
	start, end int
}

// match returns the strongest reading of a token.
func match(t token) (best candidate, ok bool) {
	for _, hit := range loadRules().near(t) {
		if m, matched := hit.rule.match(t, hit); matched && (!ok || m.Strength > best.Strength) {
			best, ok = m, true
		}
	}
	if ok {
		return best, true
	}
	return matchAssigned(t)
}

// matchEncoded looks inside a token that is base64 of text, as the values of a Kubernetes Secret are.
func matchEncoded(t token) (candidate, bool) {
	const shortest = 40
	encoded := strings.TrimRight(t.String(), "=")
	if len(encoded) < shortest {
		return candidate{}, false
	}
	var head [12]byte
	if _, err := base64.RawStdEncoding.Decode(head[:], []byte(encoded[:16])); err != nil || !printable(head[:]) {
		return candidate{}, false
	}
	decoded, _ := base64.RawStdEncoding.DecodeString(encoded)
	for inner := range tokens(string(decoded)) {
		if m, ok := match(inner); ok && m.Strength == Certain {
			m.start, m.end = t.start, t.end
			return m, true
		}
	}
	return candidate{}, false
}

func printable(data []byte) bool {
	return !slices.ContainsFunc(data, func(c byte) bool { return c > '~' || c < ' ' && c != '\n' })
}
