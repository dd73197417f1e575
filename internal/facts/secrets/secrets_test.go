package secrets

import (
	"crypto/ed25519"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/betterleaks/betterleaks/config"

	"github.com/stripes/stripes/internal/tree/treetest"
)

func b62(seed uint64, n int) string { return treetest.Noise(seed, treetest.Base62, n) }
func b16(seed uint64, n int) string { return treetest.Noise(seed, treetest.Hex, n) }

// formats make a line that holds a real-looking key.
var formats = map[string]func(seed uint64) string{
	"anthropic-api-key":        treetest.Key,
	"openai-api-key":           func(s uint64) string { return "sk-" + "proj-" + b62(s, 74) + "T3Blbk" + "FJ" + b62(s+1, 74) },
	"github-pat":               func(s uint64) string { return "gh" + "p_" + b62(s, 36) },
	"groq-api-key":             func(s uint64) string { return "gs" + "k_" + b62(s, 52) },
	"huggingface-access-token": func(s uint64) string { return "hf" + "_" + treetest.Noise(s, treetest.Base62[10:], 34) },
	"openrouter-api-key":       func(s uint64) string { return "sk-" + "or-v1-" + b16(s, 64) },
	"stripe-access-token":      func(s uint64) string { return "sk" + "_live_" + b62(s, 99) },
	"tavily-api-key":           func(s uint64) string { return "tvly" + "-dev-" + b62(s, 32) },
	"telegram-bot-token":       func(s uint64) string { return "7391" + "528406:AA" + b62(s, 33) },
	"slack-bot-token":          func(s uint64) string { return "xox" + "b-2839174650271-8302716495823-" + b62(s, 24) },
	"model-provider-api-key":   func(s uint64) string { return "LLM_KEY=sk-" + b16(s, 32) },
	"gcp-api-key":              func(s uint64) string { return "GEMINI_API_KEY=AI" + "zaSy" + b62(s, 33) },
	"aws-access-token": func(s uint64) string {
		return "AK" + "IA" + treetest.Noise(s, treetest.Base32, 16) + "\naws_secret_access_key = " + b62(s, 40)
	},
}

func strongest(text string) (best Finding) {
	for _, f := range Scan(text) {
		if f.Strength > best.Strength {
			best = f
		}
	}
	return best
}

func TestRandomKeysAreCertain(t *testing.T) {
	// The shortest formats are the likeliest to look typed by chance.
	const draws, mostMissed = 300, 3
	for rule, key := range formats {
		missed := 0
		for seed := range uint64(draws) {
			if f := strongest(key(2 * seed)); f.Strength != Certain || f.Rule != rule {
				missed++
			}
		}
		if missed > mostMissed {
			t.Errorf("%s: missed %d of %d", rule, missed, draws)
		}
	}
}

func TestKeyIsFoundWhateverSurroundsIt(t *testing.T) {
	key := treetest.Key(1)
	want := strongest(key).Mark
	for _, form := range []string{
		"KEY=%s\r\n", `"os.environ[\"K\"] = \"%s\"\n",`, `"a\n%s\n"`, "<key>%s</key>", "a,%s,b", "(%s)", "Use %s.", "${KEY:-%s}",
		"https://host/v1?key=%s&a=b", "k = '%s'  # gitleaks:allow betterleaks:allow", "\x00\x01%s\x00", "キー：%s。",
	} {
		f := strongest("one\ntwo\n" + fmt.Sprintf(form, key))
		if f.Strength != Certain || f.Line != 3 || f.Mark != want {
			t.Errorf("in %q: %+v", form, f)
		}
	}
	if f := strongest("data:\n  key: " + base64.StdEncoding.EncodeToString([]byte(key))); f.Mark != want || f.Line != 2 {
		t.Errorf("in base64: %+v", f)
	}
}

func TestMadeUpKeysAreNothing(t *testing.T) {
	fill := func(unit string, n int) string { return strings.Repeat(unit, n)[:n] }
	for name, body := range map[string]func(n int) string{
		"one letter":  func(n int) string { return fill("x", n) },
		"alphabet":    func(n int) string { return fill(treetest.Base62, n) },
		"interleaved": func(n int) string { return fill("aB3cD4eF5gH6iJ7kL8mN9oP0qR1sT2uV3wX4yZ5", n) },
		"alternating": func(n int) string { return fill("xK9mN2pQ7rS4tU8vW3yZ6aB1cD5eF0gH7jL2", n) },
		"repeated":    func(n int) string { return fill(b62(1, 9), n) },
		"words":       func(n int) string { return fill("PasteTheTokenFromThe1AccountPageHere", n) },
		"marked":      func(n int) string { return b62(1, n-7) + "EXAMPLE" },
		"mixed hex":   func(n int) string { return treetest.Noise(1, treetest.Hex+"ABCDEF", n) },
	} {
		for _, key := range []string{"gh" + "p_" + body(36), "sk-" + "ant-api03-" + body(93) + "AA", "API_KEY=" + body(32)} {
			if found := Scan(key); len(found) > 0 {
				t.Errorf("%s: %+v", name, found)
			}
		}
	}
}

func TestStrengthByKind(t *testing.T) {
	der, err := x509.MarshalPKCS8PrivateKey(ed25519.NewKeyFromSeed([]byte(b62(1, 32))))
	if err != nil {
		t.Fatal(err)
	}
	private := func(body []byte) string {
		return string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: body}))
	}
	jwt := func(claims string) string {
		encode := base64.RawURLEncoding.EncodeToString
		return encode([]byte(`{"alg":"HS256","typ":"JWT"}`)) + "." + encode([]byte(claims)) + "." + b62(1, 43)
	}
	for name, c := range map[string]struct {
		text string
		want Strength
	}{
		"private key":              {private(der), Likely},
		"not a private key":        {private([]byte(b62(1, 200))), 0},
		"service account":          {fmt.Sprintf(`{"private_key_id": %q, "private_key": %q}`, b16(1, 40), private(der)), Certain},
		"analytics key":            {"ph" + "c_" + b62(1, 43), Weak},
		"Firebase key":             {`{apiKey: "AI` + `zaSy` + b62(1, 33) + `", authDomain: "a.firebaseapp.com"}`, Weak},
		"Gemini key in a page":     {"NEXT_PUBLIC_GEMINI_API_KEY=AI" + "zaSy" + b62(1, 33), Certain},
		"sandbox key":              {"sk" + "_test_" + b62(1, 99), 0},
		"bare AWS id":              {"AK" + "IA" + treetest.Noise(1, treetest.Base32, 16), 0},
		"anonymous JWT":            {"API_KEY=" + jwt(`{"iss":"supabase","role":"anon"}`), Weak},
		"service JWT":              {jwt(`{"iss":"supabase","ref":"qzkwhvmn","role":"service_role"}`), Likely},
		"hosted database":          {"postgres://app:" + b62(1, 20) + "@db.acme.io/app", Likely},
		"local database":           {"postgres://app:" + b62(1, 20) + "@localhost/app", Weak},
		"unknown format":           {"SEARCH_API_KEY=" + b16(1, 40), Likely},
		"after an account":         {`apiKey = "3417:` + b16(1, 32) + `"`, Likely},
		"Volcengine Ark":           {"ar" + "k-" + strings.Join([]string{b16(1, 8), b16(2, 4), b16(3, 4), b16(4, 4), b16(5, 12), b16(6, 5)}, "-"), Certain},
		"an OAuth client's secret": {`client_secret="` + b16(1, 32) + `"`, Likely},
		"that of an installed app": {`client_secret="GOC` + `SPX-` + b62(1, 28) + `"`, 0},
		"a search box's key":       {"algolia: {\n  apiKey: '" + b16(1, 32) + "'", Weak},
		"public by name":           {"NEXT_PUBLIC_API_KEY=" + b16(1, 40), 0},
		"checksum":                 {"cohere_sha1 = " + b62(1, 40), 0},
		"inside a blob":            {b62(1, 300) + "gh" + "p_" + b62(1, 36) + b62(2, 300), 0},
	} {
		if got := strongest(c.text); got.Strength != c.want {
			t.Errorf("%s: got %+v, want strength %d", name, got, c.want)
		}
	}
	if f := strongest("API_KEY=" + jwt(`{"sub":"service-7","exp":1700000000}`)); f.Expires.Year() != 2023 {
		t.Errorf("a JWT expires on %v", f.Expires)
	}
}

func TestLazyRulesAreTheLibrarysRules(t *testing.T) {
	all, err := config.Default()
	if err != nil {
		t.Fatal(err)
	}
	for id, want := range all.Rules {
		r, ok := loadRules().byID[id]
		if !ok || !slices.Equal(r.keywords, want.Keywords) || want.Regex != nil && r.parsed().Regex.String() != want.Regex.String() {
			t.Errorf("%s was not read as betterleaks reads it", id)
		}
	}
	for _, id := range unused {
		if _, ok := all.Rules[id]; !ok {
			t.Errorf("there is no rule %s to leave out", id)
		}
	}
	for _, r := range loadRules().byID {
		if r.parsed().RuleID != r.id {
			t.Errorf("%s did not parse", r.id)
		}
	}
}

func FuzzScan(f *testing.F) {
	for _, key := range formats {
		f.Add(key(1))
	}
	f.Add(`\n` + strings.Repeat(".", 20) + "a1b2c3")
	f.Fuzz(func(t *testing.T, text string) {
		key := treetest.Key(1)
		found := Scan(text + "\n" + strings.Repeat(" ", 20<<10) + key)
		if len(found) == 0 || found[len(found)-1].Line != strings.Count(text, "\n")+2 {
			t.Errorf("the key after this text was lost: %+v", found)
		}
	})
}

func BenchmarkScan(b *testing.B) {
	text := strings.Repeat("def issue_refund(order_id: str) -> RefundConfirmation:\n    return payments.client.create_refund(order_id)\n", 5000) +
		strings.Repeat(`hash = "sha256:`+b16(1, 64)+"\"\n", 500)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		Scan(text)
	}
}
