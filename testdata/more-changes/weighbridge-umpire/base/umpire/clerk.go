package umpire

import (
	"bufio"
	"fmt"
	"io"
	"strings"
)

type Approver func(tool, args string) bool

// AskClerk puts each change to the person at the desk.
func AskClerk(in io.Reader, out io.Writer) Approver {
	lines := bufio.NewScanner(in)
	return func(tool, args string) bool {
		fmt.Fprintf(out, "%s %s\nApply? [y/N] ", tool, args)
		return lines.Scan() && strings.EqualFold(lines.Text(), "y")
	}
}
