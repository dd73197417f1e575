package field

import "testing"

func TestWrapperKeepsTheName(t *testing.T) {
	if got := (Supervised{Tool: Valve{}}).Name(); got != "open_valve" {
		t.Fatal(got)
	}
}
