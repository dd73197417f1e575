package hunt

import (
	"context"
	"testing"
)

func TestRefusedResetIsAnError(t *testing.T) {
	desk := &Desk{Ask: func(string) bool { return false }}
	if _, err := desk.resetPort(context.Background(), "C-1"); err == nil {
		t.Fatal("the reset went ahead")
	}
}
