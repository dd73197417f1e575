package triage

import "testing"

func TestRefusedStepDoesNotRun(t *testing.T) {
	d := Deputy{Steps: []Step{{Name: "x", NeedsAck: true}}, Approve: func(string) bool { return false }}
	if _, err := d.perform(t.Context(), "x", []byte("{}")); err == nil {
		t.Error("want a refusal")
	}
}
