package main

import (
	"bufio"
	"strings"
	"testing"
)

func TestSilenceIsRefusal(t *testing.T) {
	if (Terminal{In: bufio.NewReader(strings.NewReader(""))}).Allow("roll_back") {
		t.Fatal("allowed without an answer")
	}
}
