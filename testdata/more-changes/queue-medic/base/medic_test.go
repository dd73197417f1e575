package main

import "testing"

func TestBadArguments(t *testing.T) {
	if _, err := new(Medic).use("peek_queue", "{"); err == nil {
		t.Error("want an error")
	}
}
