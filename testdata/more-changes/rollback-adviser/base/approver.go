package main

import (
	"bufio"
	"fmt"
	"strings"
)

// Approver decides whether a risky operation may go ahead.
type Approver interface {
	Allow(what string) bool
}

// Terminal asks the engineer at the keyboard.
type Terminal struct{ In *bufio.Reader }

func (t Terminal) Allow(what string) bool {
	fmt.Printf("%s\nProceed? (yes/no) ", what)
	line, err := t.In.ReadString('\n')
	return err == nil && strings.TrimSpace(line) == "yes"
}
