package watch

import "testing"

func TestEveryToolIsOffered(t *testing.T) {
	s := Session{Tools: Toolbox(nil)}
	if got := len(s.definitions()); got != len(s.Tools) {
		t.Fatalf("offered %d of %d tools", got, len(s.Tools))
	}
}
