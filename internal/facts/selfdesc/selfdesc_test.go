package selfdesc

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/stripes/stripes/internal/tomlfile"
)

var mistakes = map[string]string{
	"\n[tool.a]":                                                    `a.toml:2: unknown key "tool"; the choices are start, threat-model, tools,`,
	"[tools.a]\r\nwrite = true":                                     `a.toml:2: unknown key "write"; the choices are scope, writes, owner, credential, gate`,
	"[tools.a]\nwrites = 'yes'":                                     "a.toml:2: tools.a.writes must be true or false",
	"[tools.a]\n\ncredential = 'B'":                                 "a.toml:3: the credential of a is not under [credentials]; the choices are none",
	"[tools.a.gate]\nwithin = 'soon'":                               `a.toml:2: within is "soon"`,
	"[shows]\nruns-bound = ['t.py']":                                `a.toml:2: unknown capability or criterion "runs-bound"; the choices are purpose-documented,`,
	"[shows]\nruns-bounded = []":                                    "a.toml:2: runs-bounded needs tests",
	"[declared.runs-bounded]":                                       `a.toml:1: "runs-bounded" cannot be declared; the choices are egress-denied,`,
	"[declared.egress-denied]\nholds=1":                             "a.toml:2: declared.egress-denied.holds must be true or false",
	"[[retired]]\nname='a'\ndate=2026-01-01\n[[retired]]\nname='b'": "a.toml:4: a retirement needs a name and a date",
	"start =\u00a0'a'":                                              "a.toml:1: unexpected character U+00C2 'Â' at start of value (the line has a no-break space",
	"start = 'a'\nstart = 'b'":                                      "a.toml:2: ",
	"\n\nstart = ":                                                  "a.toml:3: ",
}

func TestMistakesGiveFileLineAndChoices(t *testing.T) {
	for text, want := range mistakes {
		if _, err := Parse("a.toml", text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestKeysAreInAnyLetterCase(t *testing.T) {
	f, err := Parse("a.toml", "[Shows]\nhmm-3-2 = ['t.py']\n[TOOLS.pay]\nOwner = 'x'")
	if err != nil || len(f.Shows["HMM-3-2"]) != 1 || f.Tools["pay"].Owner != "x" || f.At("tools", "pay", "owner").Line != 4 {
		t.Errorf("got %+v, %v", f, err)
	}
}

func FuzzParse(f *testing.F) {
	for text := range mistakes {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var placed *tomlfile.Error
		if _, err := Parse("a.toml", text); err != nil && (!errors.As(err, &placed) || placed.Line < 1) {
			t.Errorf("%v has no line", err)
		}
	})
}

func TestTheDocumentedExampleIsValid(t *testing.T) {
	page, err := os.ReadFile("../../../docs/agent-file.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```toml")
	example, _, _ = strings.Cut(example, "```")
	if f, err := Parse("a.toml", example); err != nil || len(f.Tools) != 2 {
		t.Errorf("got %+v, %v", f, err)
	}
}
