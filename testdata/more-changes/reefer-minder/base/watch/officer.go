package watch

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
)

var stdin = bufio.NewReader(os.Stdin)

// withOfficer runs next only after the duty officer has typed "ok".
func withOfficer(action string, next Handler) Handler {
	return func(ctx context.Context, in Input) (string, error) {
		fmt.Fprintf(os.Stderr, "%s %+v\nType ok to proceed: ", action, in)
		line, err := stdin.ReadString('\n')
		if err != nil || strings.TrimSpace(line) != "ok" {
			return "", errors.New("refused by the duty officer")
		}
		return next(ctx, in)
	}
}
