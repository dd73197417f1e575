package main

import "testing"

func TestBadInput(t *testing.T) {
	if _, err := runTool(t.Context(), "shell", []byte("{")); err == nil {
		t.Fatal("want an error")
	}
}
