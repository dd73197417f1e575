package main

import "testing"

func TestModelIsSet(t *testing.T) {
	if defaults().Model == "" {
		t.Fatal("no model")
	}
}
