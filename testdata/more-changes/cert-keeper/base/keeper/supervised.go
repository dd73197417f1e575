package keeper

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/cloudwego/eino/components/tool"
)

var stdin = bufio.NewReader(os.Stdin)

// supervised asks the engineer before each call of the tool it wraps.
type supervised struct{ tool.InvokableTool }

func (s *supervised) InvokableRun(ctx context.Context, args string, opts ...tool.Option) (string, error) {
	fmt.Printf("Proceed with %s? [y/N] ", args)
	line, _ := stdin.ReadString('\n')
	if strings.TrimSpace(line) != "y" {
		return "error: the engineer said no", nil
	}
	return s.InvokableTool.InvokableRun(ctx, args, opts...)
}
