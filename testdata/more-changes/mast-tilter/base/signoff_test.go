package main

import (
	"errors"
	"strings"
	"testing"
)

func TestNoMeansNo(t *testing.T) {
	gate := signedOff{action: retilt{}, keyboard: strings.NewReader("no\n")}
	if _, err := gate.do(t.Context(), []byte(`{}`)); !errors.Is(err, errRefused) {
		t.Fatalf("got %v", err)
	}
}
