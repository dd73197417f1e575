package triage

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
)

func sift(ctx context.Context, pipeline, logs string) (string, error) {
	cmd := exec.CommandContext(ctx, "docker", "run", "--rm", "-i", "--network=none", "--memory=128m",
		"--pids-limit=64", "busybox:1.37", "timeout", "20", "sh", "-c", pipeline)
	cmd.Stdin = strings.NewReader(logs)
	out, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("pipeline failed: %w: %s", err, out)
	}
	return string(out), nil
}
