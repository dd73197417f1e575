package words

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestSplit(t *testing.T) {
	for name, want := range map[string]string{
		"max_turns": "max turns", "MaxTurns": "max turns", "HTTPServer": "http server", "run-as.user": "run as user", "__init__": "init", "größe": "größe", "": "",
	} {
		if got := strings.Join(Split(name), " "); got != want {
			t.Errorf("Split(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestASetMatchesWholeWords(t *testing.T) {
	set := Of("tool maxturns")
	if !set.Any("runToolCall") || set.Any("toolbar") || !set.First("ToolCall") || set.Last("ToolCall") || !set.Is("MAX_TURNS") {
		t.Error("a word was matched in part, or missed")
	}
}

func TestASetHoldsExactlyItsWords(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	name := func() string {
		var b strings.Builder
		for range random.IntN(4) {
			b.WriteString([]string{"a", "A", "q", "1", "_", "é", strings.Repeat("z", 32)}[random.IntN(7)])
		}
		return b.String()
	}
	for range 2000 {
		keys := strings.Fields(Key(name()) + " " + Key(name()) + " " + Key(name()))
		set, asked := Of(strings.Join(keys, " ")), name()
		holds := func(word string) bool { return slices.Contains(keys, word) }
		if set.Is(asked) != holds(Key(asked)) || set.Any(asked) != slices.ContainsFunc(Split(asked), holds) {
			t.Fatalf("for %q, the set of %q gives Is %v and Any %v", asked, keys, set.Is(asked), set.Any(asked))
		}
	}
}
