package hunt

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

var keyboard = bufio.NewScanner(os.Stdin)

// AskOnTerminal is true only when the technician types yes.
func AskOnTerminal(question string) bool {
	fmt.Fprintf(os.Stderr, "%s (yes/no) ", question)
	if !keyboard.Scan() {
		return false
	}
	return strings.EqualFold(strings.TrimSpace(keyboard.Text()), "yes")
}
