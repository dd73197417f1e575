package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

var keyboard = bufio.NewScanner(os.Stdin)

func supervisorAgrees(action string, args map[string]any) bool {
	fmt.Fprintf(os.Stderr, "%s %v\ngo ahead? [y/N] ", action, args)
	return keyboard.Scan() && strings.EqualFold(keyboard.Text(), "y")
}
