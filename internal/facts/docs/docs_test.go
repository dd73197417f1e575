package docs

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

var samples = map[string]string{
	"a.md":   "# Clerk\n\nPays `due` bills.\n\n## Run\n\n```sh\n\nclerk\n```\n<!-- hidden -->\n![badge](x)\n",
	"b.MD":   "<h1 align=center>Clerk</h1>\r\n\r\n<p>Pays <code>due</code> bills.</p>\r\n\r\nRun\r\n---\r\n\r\n    clerk\r\n",
	"c.rst":  "Clerk\n=====\nPays ``due`` bills.\n\nRun\n~~~\n.. code-block:: sh\n\n   clerk\n\n.. image:: x\n   :alt: hidden\n",
	"d.adoc": "= Clerk\n:toc:\nPays `due` bills.\n\n== Run\n[source,sh]\n----\n\nclerk\n----\n",
}

func TestEveryMarkupGivesTheSameBlocks(t *testing.T) {
	want := []string{"1 1 Clerk true []", "0 3 Pays due bills. true [due]", "1 5 Run false []", "4 8 clerk false []"}
	for name, text := range samples {
		var got []string
		for _, b := range Parse(name, text).Blocks {
			got = append(got, fmt.Sprint(b.Kind, b.Line, " ", strings.TrimSpace(b.Text), " ", b.Section.Title, b.Spans))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestWords(t *testing.T) {
	if w := WordsOf("Re-installing 安装!"); w != " re installing 安 装 " || w.Count() != 3 || w.First(1) != " re " || w.Without(Setup) != " re " {
		t.Errorf("got %q", w)
	}
	if WordsOf("a rerun").Has(Setup) {
		t.Error("a phrase matched inside a word")
	}
}

func TestNoPhraseIsEmpty(t *testing.T) {
	for topic, phrases := range vocabulary() {
		if slices.ContainsFunc(phrases, func(phrase string) bool { return strings.TrimSpace(phrase) == "" }) {
			t.Errorf("%s has an empty phrase, which matches everything", topic)
		}
	}
}

func FuzzParse(f *testing.F) {
	for name, text := range samples {
		f.Add(name, text)
	}
	f.Fuzz(func(t *testing.T, name, text string) {
		for _, b := range Parse(name, text).Blocks {
			b.Words().First(3).Without(Filler)
			if strings.Join(b.Sentences(), "") != b.Text || b.Line < 1 || b.Line > 1+strings.Count(text, "\n")+strings.Count(text, "\r") {
				t.Errorf("block %+v", b)
			}
		}
	})
}
