package recovery

import (
	"bufio"
	"fmt"
	"os"
)

type Desk interface {
	Confirm(proposal string) bool
}

type Terminal struct{ In *bufio.Scanner }

func (t Terminal) Confirm(proposal string) bool {
	fmt.Fprintf(os.Stderr, "%s\nType ACK to confirm: ", proposal)
	return t.In.Scan() && t.In.Text() == "ACK"
}
