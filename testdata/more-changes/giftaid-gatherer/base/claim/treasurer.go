package claim

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

var keyboard = bufio.NewReader(os.Stdin)

// AskTreasurer shows a pending action and waits for an answer.
func AskTreasurer(action, details string) bool {
	fmt.Printf("%s %s\nApprove? [y/N] ", action, details)
	line, _ := keyboard.ReadString('\n')
	return strings.TrimSpace(line) == "y"
}
