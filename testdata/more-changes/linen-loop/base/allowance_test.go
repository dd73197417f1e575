package main

import "testing"

func TestOverspendIsRefused(t *testing.T) {
	a := allowance{left: 10}
	if a.take(order{Item: "towel", Pieces: 11}) == nil {
		t.Fatal("took more than was left")
	}
}
