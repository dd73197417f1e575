package main

import "testing"

func TestNegativeCreditIsRefused(t *testing.T) {
	if _, err := new(Desk).addCredit(nil, credit{Ticket: 1, Pence: -5}); err == nil {
		t.Fatal("want an error")
	}
}
