package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/cloudwego/eino/components/tool"
)

var stdin = bufio.NewReader(os.Stdin)

type attended struct{ tool.InvokableTool }

func (a attended) InvokableRun(ctx context.Context, args string, opts ...tool.Option) (string, error) {
	info, err := a.Info(ctx)
	if err != nil {
		return "", err
	}
	fmt.Printf("%s %s\nproceed? [y/N] ", info.Name, args)
	line, _ := stdin.ReadString('\n')
	if strings.TrimSpace(line) != "y" {
		return "error: refused by the control room", nil
	}
	return a.InvokableTool.InvokableRun(ctx, args, opts...)
}
