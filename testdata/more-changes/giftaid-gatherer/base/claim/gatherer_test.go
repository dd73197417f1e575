package claim

import "testing"

func TestMalformedArgumentsAreRejected(t *testing.T) {
	if _, err := (Gatherer{}).carryOut(t.Context(), "list_donations", "{"); err == nil {
		t.Error("want an error for broken JSON")
	}
}
