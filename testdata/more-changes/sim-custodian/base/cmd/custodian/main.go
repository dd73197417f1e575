package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"strings"

	"example.net/sim-custodian/biz/custodian"
	"example.net/sim-custodian/conf"
)

func main() {
	account, err := custodian.Ask(context.Background(), conf.Load(), strings.Join(os.Args[1:], " "))
	if err != nil {
		slog.Error("run failed", "err", err)
		os.Exit(1)
	}
	fmt.Println(account)
}
