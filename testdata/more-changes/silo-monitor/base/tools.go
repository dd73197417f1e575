package main

import (
	"context"
	"errors"
	"fmt"

	"example.com/silo-monitor/plant"
	"github.com/cloudwego/eino/components/tool"
	"github.com/cloudwego/eino/components/tool/utils"
)

type binArgs struct {
	Bin int `json:"bin"`
}

type fanArgs struct {
	Bin   int `json:"bin"`
	Hours int `json:"hours"`
}

func cables(ctx context.Context, in binArgs) (string, error) {
	return plant.Do(ctx, "GET", fmt.Sprintf("/bins/%d/cables", in.Bin))
}

func startFan(ctx context.Context, in fanArgs) (string, error) {
	if !operatorAgrees(fmt.Sprintf("Run fan %d for %d h?", in.Bin, in.Hours)) {
		return "", errors.New("the operator said no")
	}
	return plant.Do(ctx, "POST", fmt.Sprintf("/bins/%d/fan?hours=%d", in.Bin, in.Hours))
}

func must(t tool.InvokableTool, err error) tool.BaseTool {
	if err != nil {
		panic(err)
	}
	return t
}

var tools = []tool.BaseTool{
	must(utils.InferTool("read_cables", "Return a week of grain temperatures and shift remarks for a bin.", cables)),
	must(utils.InferTool("start_fan", "Switch on aeration for some hours. Use it only on a rising trend.", startFan)),
}
