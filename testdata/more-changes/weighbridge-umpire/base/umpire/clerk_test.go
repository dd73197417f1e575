package umpire

import (
	"io"
	"strings"
	"testing"
)

func TestSilenceDeclines(t *testing.T) {
	if AskClerk(strings.NewReader(""), io.Discard)("correct_ticket", "{}") {
		t.Fatal("approved with no answer")
	}
}
