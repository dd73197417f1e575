package main

import (
	"context"
	"os/exec"
)

type runner interface {
	Run(ctx context.Context, line string) ([]byte, error)
}

func newRunner(kind string) runner {
	switch kind {
	case "host":
		return hostRunner{}
	default:
		return containerRunner{}
	}
}

type containerRunner struct{}

func (containerRunner) Run(ctx context.Context, line string) ([]byte, error) {
	return exec.CommandContext(ctx, "docker", "run", "--rm", "--network=none", "debian:12", "sh", "-c", line).CombinedOutput()
}

type hostRunner struct{}

func (hostRunner) Run(ctx context.Context, line string) ([]byte, error) {
	return exec.CommandContext(ctx, "sh", "-c", line).CombinedOutput()
}
