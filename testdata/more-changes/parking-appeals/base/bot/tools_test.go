package bot

import "testing"

func TestEverySpecHasAHandler(t *testing.T) {
	if len(specs) != len(handlers) {
		t.Fatal("mismatch")
	}
}
