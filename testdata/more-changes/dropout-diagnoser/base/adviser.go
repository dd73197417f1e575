package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

var keyboard = bufio.NewReader(os.Stdin)

func (d *Desk) agreed(question string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	fmt.Fprintf(os.Stderr, "%s [y/N] ", question)
	line, err := keyboard.ReadString('\n')
	return err == nil && strings.TrimSpace(line) == "y"
}
