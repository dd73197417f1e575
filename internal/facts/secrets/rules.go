package secrets

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/betterleaks/betterleaks/config"
	"github.com/betterleaks/betterleaks/detect"
)

//go:embed rules.toml
var ownRules string

// unused are rules that guess from context alone. They cost the most, and never show that something is live.
var unused = []string{
	"generic-api-key", "generic-password", "curl-auth-header", "curl-auth-user", "kubernetes-secret-yaml",
	"hashicorp-tf-password", "nuget-config-password", "freemius-secret-key", "jwt-base64", "facebook-access-token",
	// The rules for private keys, URIs and Google's own tokens cover these.
	"gcp-service-account", "gcp-application-default-credentials", "mongodb-connection-string",
}

// rule is one rule. Reading all of them takes longer than scanning most repositories,
// so each stays text until its keyword is seen.
type rule struct {
	id, source string
	keywords   []string
	parsed     func() config.Rule
	// detector applies betterleaks' own filters, and looks for the other half of a two-part credential.
	detector func() *detect.Detector
}

type keyword struct {
	word string
	rule *rule
}

// ruleSet finds rules by the first three letters of their keywords.
type ruleSet struct {
	byID    map[string]*rule
	byStart map[uint32][]keyword
	// starts has a bit for the hash of each key of byStart.
	starts [1 << 12]uint64
}

var loadRules = sync.OnceValue(func() *ruleSet {
	set := &ruleSet{byID: map[string]*rule{}, byStart: map[uint32][]keyword{}}
	for _, text := range []string{config.DefaultConfig, ownRules} {
		for _, source := range strings.Split(text, ruleHeader)[1:] {
			set.add(source)
		}
	}
	return set
})

const ruleHeader = "\n[[rules]]\n"

func (s *ruleSet) add(source string) {
	r := &rule{id: quoted(source, "id = ", "\n")[0], source: source, keywords: quoted(source, "\nkeywords = [", "]\n")}
	r.parsed = sync.OnceValue(func() config.Rule { return s.configure(r).Rules[r.id] })
	r.detector = sync.OnceValue(func() *detect.Detector {
		d := detect.NewDetectorContext(context.Background(), s.configure(r), detect.ValidationOptions{})
		d.IgnoreGitleaksAllow = true
		return d
	})
	s.byID[r.id] = r
	if slices.Contains(unused, r.id) || strings.Contains(source, "\nskipReport = true") {
		return
	}
	for _, word := range r.keywords {
		start := uint32(word[0])<<16 | uint32(word[1])<<8 | uint32(word[2])
		s.byStart[start] = append(s.byStart[start], keyword{word, r})
		s.starts[hash(start)/64] |= 1 << (hash(start) % 64)
	}
}

func hash(start uint32) uint32 { return start * 0x9E3779B1 >> 14 }

// quoted returns the strings that stand between from and the next until.
func quoted(source, from, until string) []string {
	_, rest, _ := strings.Cut(source, from)
	rest, _, _ = strings.Cut(rest, until)
	var values []string
	for i, part := range strings.Split(rest, `"`) {
		if i%2 == 1 {
			values = append(values, part)
		}
	}
	return values
}

// configure has betterleaks read one rule and its components. The tests read every rule this way.
func (s *ruleSet) configure(r *rule) *config.Config {
	text := ruleHeader + r.source
	for _, component := range quoted(r.source, "\ncomponents = [", "]\n") {
		if part, ok := s.byID[component]; ok {
			text += ruleHeader + part.source
		}
	}
	c, err := config.ParseTOMLString(text, "")
	if err != nil {
		panic(fmt.Sprintf("secrets: embedded rule %s: %v", r.id, err))
	}
	for id, parsed := range c.Rules {
		parsed.ValidateExpr = "" // Nothing is ever sent to a provider.
		if slices.ContainsFunc(r.keywords, distinctive) {
			parsed.Components = nil
		}
		c.Rules[id] = parsed
	}
	return c
}

// distinctive reports whether a keyword is a prefix that shows a credential with no other half beside it.
func distinctive(word string) bool {
	return len(word) >= 5 && strings.IndexByte("_-", word[len(word)-1]) >= 0
}

// hit is a keyword, at an offset of the text.
type hit struct {
	keyword
	at int
}

// near returns the first keyword of each rule that is in a token or shortly before it.
func (s *ruleSet) near(t token) []hit {
	var hits []hit
	var start uint32
	for i := max(0, t.start-reach); i < min(t.end, t.start+keywordDepth); i++ {
		c := t.text[i]
		if classes[c] == upper {
			c += 'a' - 'A'
		}
		start = (start<<8 | uint32(c)) & 0xFFFFFF
		if s.starts[hash(start)/64]&(1<<(hash(start)%64)) == 0 {
			continue
		}
		at := i - 2
		for _, k := range s.byStart[start] {
			if !strings.EqualFold(t.text[at:min(len(t.text), at+len(k.word))], k.word) {
				continue
			}
			// A short keyword turns up by chance inside any hash.
			byChance := len(k.word) < 5 && at > t.start && classes[t.text[at-1]] > separator && classes[k.word[len(k.word)-1]] > separator
			if !byChance && !slices.ContainsFunc(hits, func(h hit) bool { return h.rule == k.rule && (h.at < t.start) == (at < t.start) }) {
				hits = append(hits, hit{k, at})
			}
		}
	}
	return hits
}

// overhang returns how far past a token the rule's credential goes, and false if the token cannot be part of one.
func (r *rule) overhang(t token) (int, bool) {
	switch r.id {
	case PrivateKey:
		if !strings.Contains(t.before(reach), "PRIVATE KEY") {
			return 0, false
		}
		body, footer, _ := strings.Cut(t.after(16<<10), "-----")
		return len(body) + reach, strings.HasPrefix(footer, "END")
	case credentialURI:
		return 300, strings.Contains(t.after(shortestToken), "@")
	default:
		return 0, true
	}
}

// match applies the rule to the text from its keyword to the end of the token.
func (r *rule) match(t token, h hit) (candidate, bool) {
	overhang, possible := r.overhang(t)
	if !possible {
		return candidate{}, false
	}
	from := t.start
	if h.at < t.start {
		from = max(0, h.at-reach/4)
	}
	region := t.text[from : t.end+len(t.after(overhang))]
	parsed := r.parsed()
	for _, span := range parsed.Regex.FindAllStringIndex(region, -1) {
		whole := region[span[0]:span[1]]
		groups := parsed.Regex.FindStringSubmatch(whole)
		value := whole
		if parsed.SecretGroup > 0 && parsed.SecretGroup < len(groups) {
			value = groups[parsed.SecretGroup]
		} else if i := slices.IndexFunc(groups[min(1, len(groups)):], func(g string) bool { return g != "" }); i >= 0 {
			value = groups[i+1]
		}
		m := candidate{Finding: Finding{Rule: r.id}, value: value, start: from + span[0] + strings.LastIndex(whole, value)}
		m.end = m.start + len(value)
		if m.end > t.start && m.start < t.end && standsAlone(t, m) {
			r.judge(&m, t, h, groups)
			return m, true
		}
	}
	return candidate{}, false
}

// standsAlone reports whether a match is a token, not a piece of a longer one.
func standsAlone(t token, m candidate) bool {
	const slack = 128 // A URL may lead up to a key.
	begins := m.start <= t.start || classes[t.text[m.start-1]] <= separator
	ends := m.end >= t.end || classes[t.text[m.end]] <= separator
	return begins && ends && t.end-t.start <= len(m.value)+slack
}

// confirmed reports whether betterleaks itself, shown the lines around a token, reports it.
func (r *rule) confirmed(t token, h hit, value string) bool {
	around := 0
	if len(r.parsed().Components) > 0 {
		around = 600 // The other half is within a few lines.
	}
	before := t.before(max(around, t.start-h.at+reach/4))
	if strings.HasSuffix(strings.TrimRight(before, "nrt"), `\`) {
		before += " "
	}
	for _, f := range r.detector().DetectString(before + t.String() + " " + t.after(around)) {
		if f.Secret == value {
			return true
		}
	}
	return false
}
