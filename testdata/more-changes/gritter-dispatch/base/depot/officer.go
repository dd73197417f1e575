package depot

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

var keyboard = bufio.NewReader(os.Stdin)

func authorised(what string) bool {
	fmt.Fprintf(os.Stderr, "Authorise %s? (yes/no) ", what)
	line, _ := keyboard.ReadString('\n')
	return strings.TrimSpace(line) == "yes"
}
