package words

import (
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
