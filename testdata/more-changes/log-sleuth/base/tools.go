package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"

	"github.com/anthropics/anthropic-sdk-go"
)

func text(field string) anthropic.ToolInputSchemaParam {
	return anthropic.ToolInputSchemaParam{Properties: map[string]any{field: map[string]string{"type": "string"}}}
}

var toolset = []anthropic.ToolUnionParam{
	{OfTool: &anthropic.ToolParam{Name: "shell", Description: anthropic.String("Run grep, awk or sort over the log files."), InputSchema: text("command")}},
	{OfTool: &anthropic.ToolParam{Name: "discard_log", Description: anthropic.String("Delete a file that is only debug noise."), InputSchema: text("file")}},
}

func runTool(ctx context.Context, name string, raw json.RawMessage) (string, error) {
	var in struct{ Command, File string }
	if err := json.Unmarshal(raw, &in); err != nil {
		return "", err
	}
	switch name {
	case "shell":
		cmd := exec.CommandContext(ctx, "docker", "run", "--rm", "--network=none", "--memory=256m", "-v", "./logs:/logs:ro", "-w", "/logs", "alpine:3.21", "sh", "-c", in.Command)
		out, err := cmd.CombinedOutput()
		return string(out), err
	case "discard_log":
		if !operatorAgrees("Delete " + in.File) {
			return "", fmt.Errorf("declined")
		}
		return "removed", os.Remove(in.File)
	}
	return "", fmt.Errorf("no tool %q", name)
}
