package secrets

import (
	"encoding/base64"
	"encoding/json"
	"net/netip"
	"slices"
	"strings"
	"time"
)

const (
	credentialURI = "generic-credential-uri"
	googleKey     = "gcp-api-key"
	webToken      = "jwt"
)

// publicKinds are parts of the ids of rules for what is meant to be published, or opens only a sandbox.
var publicKinds = []string{
	"-id", "public", "-pub-", "sdk-key", "client-key", "client-token", "browser", "-test-", "flutterwave",
	"posthog-project", "mapbox", "algolia", "amplitude", "contentful-delivery", "launchdarkly", "codecov", "coveralls",
	"sentry-access", "honeycomb", "fullstory", "intercom", "disqus", "flickr", "etsy", "incoming-mail", "session-cookie",
}

// publicNames are parts of the names that such values are assigned to.
var publicNames = slices.Concat(publicServices, []string{
	"public", "publishable", "anon", "vite_", "react_app_", "site_key", "sitekey", "client_key", "search_only", "search_key", "maps",
})

// publicServices hand out keys that are meant to be shipped.
var publicServices = []string{
	"posthog", "algolia", "docsearch", "indexname", "inkeep", "amplitude", "mixpanel", "segment", "firebase", "analytics", "telemetry", "bugsnag",
}

// selfHosted are the services whose own instance takes its first key from a variable named SERVICE_INIT_….
var selfHosted = []string{"langfuse"}

var credentialNames = []string{"key", "token", "secret", "password", "passwd", "credential", "auth", "bearer", "_pat"}

// judge sets the strength of a match.
func (r *rule) judge(m *candidate, t token, h hit, groups []string) {
	switch r.id {
	case PrivateKey:
		judgePrivateKey(m, t)
	case credentialURI:
		m.Strength = judgeURI(m.value, groups[slices.Index(r.parsed().Regex.SubexpNames(), "host")])
	case webToken:
		judgeWebToken(m, t)
	default:
		m.Strength = r.judgeKey(m.value, t, h)
		if m.Strength > Weak && !r.confirmed(t, h, m.value) {
			m.Strength = 0
		}
		service, _, _ := strings.Cut(r.id, "-")
		m.Issued = slices.Contains(selfHosted, service) && strings.Contains(strings.ToLower(t.before(60)), service+"_init_")
	}
}

// judgeKey judges a provider's key. It is certain if its own prefix shows what it is,
// and likely if only the name that it is assigned to does.
func (r *rule) judgeKey(value string, t token, h hit) Strength {
	body := value
	inside := strings.Index(strings.ToLower(value), h.word)
	if inside >= 0 {
		body = value[:inside] + value[inside+len(h.word):]
	}
	prefixed := inside >= 0 && (len(h.word) >= 6 || strings.ContainsAny(value[inside:min(len(value), inside+len(h.word)+1)], "_-.:/~"))
	named := containsAny(t.name(), credentialNames)
	switch {
	case !random(body) || strings.Contains(value, "_test_"):
		return 0
	case r.id == googleKey && strings.Contains(t.name(), "gemini"):
		return Certain // It is billed, also where a page is given it.
	case containsAny(r.id, publicKinds) || !prefixed && containsAny(t.name(), publicNames):
		return Weak
	case r.id == googleKey:
		return judgeGoogleKey(t)
	case r.id == "model-provider-api-key":
		// Several providers share this format, and so do ids that are no keys.
		return when(named || strings.HasSuffix(strings.ToLower(t.before(len("bearer "))), "bearer "), Certain, Weak)
	case prefixed || strings.Contains(r.id, "webhook") || r.id == "aws-access-token" && strings.HasPrefix(value, "AKIA"):
		return Certain
	case r.id == "aws-access-token":
		return Weak // The other kinds last for hours.
	default:
		return when(named, Likely, 0)
	}
}

func when(condition bool, then, otherwise Strength) Strength {
	if condition {
		return then
	}
	return otherwise
}

// judgeGoogleKey tells a key for Gemini from those of Firebase, Maps and YouTube, which share its format and are public.
func judgeGoogleKey(t token) Strength {
	around := strings.ToLower(t.before(300) + t.after(300))
	if containsAny(around, []string{"firebase", "authdomain", "auth_domain", "mobilesdk", "current_key", "maps", "innertube", "youtube", "crux"}) {
		return Weak
	}
	return when(containsAny(around, []string{"gemini", "genai", "generativeai", "generativelanguage", "google_api_key", "google_ai"}), Certain, Weak)
}

// judgePrivateKey takes a key only if its body is one: DER that is as long as it says, or OpenSSH's format.
func judgePrivateKey(m *candidate, t token) {
	parts := strings.Split(m.value, "-----")
	if len(parts) < 3 || strings.Contains(parts[1], "ENCRYPTED") {
		return
	}
	body := strings.Map(func(r rune) rune {
		if r < 128 && classes[r] > separator || r == '+' || r == '/' {
			return r
		}
		return -1
	}, strings.NewReplacer(`\n`, "", `\r`, "", `" +`, "", `' +`, "").Replace(parts[2]))
	key, _ := base64.RawStdEncoding.DecodeString(body)
	if !strings.HasPrefix(string(key), "openssh-key-v1\x00\x00\x00\x00\x04none") && !wholeSequence(key) {
		return
	}
	m.value, m.Strength = body, Likely
	// A service account's file names the key by a random id, which fixtures seldom trouble to make.
	if _, rest, ok := strings.Cut(t.before(400), "private_key_id"); ok {
		for id := range tokens(rest[:min(len(rest), reach)]) {
			if random(id.String()) {
				m.Rule, m.Strength = "gcp-service-account", Certain
			}
		}
	}
}

// wholeSequence reports whether data is exactly one DER sequence.
func wholeSequence(data []byte) bool {
	if len(data) < 32 || data[0] != 0x30 {
		return false
	}
	switch data[1] {
	case 0x82:
		return len(data) == 4+int(data[2])<<8+int(data[3])
	case 0x81:
		return len(data) == 3+int(data[2])
	default:
		return len(data) == 2+int(data[1])
	}
}

// judgeURI takes a password only if it is random and its host can be reached from the internet.
func judgeURI(password, host string) Strength {
	if !random(password) || strings.ContainsAny(password, "${}<>") {
		return 0
	}
	host = strings.ToLower(host)
	if address, err := netip.ParseAddr(strings.Trim(host, "[]")); err == nil {
		return when(address.IsGlobalUnicast() && !address.IsPrivate(), Likely, Weak)
	}
	local := slices.ContainsFunc([]string{".local", ".internal", ".test", ".invalid", ".localhost", ".svc"}, func(end string) bool {
		return strings.HasSuffix(host, end)
	})
	// The key in a Sentry address is public.
	return when(strings.Contains(host, ".") && !local && !containsAny(host, []string{"example", "your", "xxx", "sentry"}), Likely, Weak)
}

// judgeWebToken takes a JWT only if it is used as an API key. Most are sessions, signed links or public.
func judgeWebToken(m *candidate, t token) {
	parts := strings.Split(m.value, ".")
	payload, _ := base64.RawURLEncoding.DecodeString(parts[1])
	var claims struct {
		Exp       float64
		Role, Ref string
	}
	if json.Unmarshal(payload, &claims) != nil || !random(parts[2]) || containsAny(strings.ToLower(string(payload)), []string{"demo", "example", "test", "john doe"}) {
		return
	}
	if claims.Exp > 0 {
		m.Expires = time.Unix(int64(claims.Exp), 0).UTC()
	}
	m.Strength = when(claims.Role != "anon" && namesAPIKey(t.name()), Likely, Weak)
	if claims.Role == "service_role" && claims.Ref != "" {
		m.Rule, m.Strength = "supabase-service-role-key", Likely
	}
}

// matchAssigned takes a random value in no known format, by the name that it is assigned to.
// Google's secret for an installed app is meant to be shipped.
func matchAssigned(t token) (candidate, bool) {
	const shortest, longest = 24, 128
	value := t.String()
	if len(value) < shortest || len(value) > longest || strings.ContainsAny(value, "./") || strings.HasPrefix(value, "GOCSPX-") || !namesAPIKey(t.name()) || !random(value) {
		return candidate{}, false
	}
	// The settings of a search box or of analytics name their service nearby.
	public := containsAny(strings.ToLower(t.before(200)+t.after(100)), publicServices)
	return candidate{Finding{Rule: Assigned, Strength: when(public, Weak, Likely)}, value, t.start, t.end}, true
}

func namesAPIKey(name string) bool {
	return slices.ContainsFunc([]string{"api_key", "apikey", "api_token", "apitoken", "api_secret", "auth_token", "client_secret", "clientsecret"}, func(end string) bool {
		return strings.HasSuffix(name, end)
	}) && !containsAny(name, publicNames)
}

// disowned reports whether the text around a token says that it is made up, or is there to be found and removed.
func disowned(t token) bool {
	return containsAny(strings.ToLower(t.before(240)+" "+t.after(160)), []string{
		"fake", "dummy", "mock", "not a real", "not real", "revoked", "synthetic", "bogus", "invalid", "e.g.", "for example",
		"redact", "mask", "scrub", "sanitiz", "sanitis", "leak", "detect",
	})
}
