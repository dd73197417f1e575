package tools

import (
	"context"
	"os/exec"
	"path/filepath"
)

type Shell struct{ Root, Image string }

func (Shell) Name() string           { return "shell" }
func (Shell) Description() string    { return "Run a command line, such as the tests, and return its output." }
func (Shell) Schema() map[string]any { return object("command") }
func (Shell) Risky() bool            { return true }

func (s Shell) Execute(ctx context.Context, args Args) (string, error) {
	root, err := filepath.Abs(s.Root)
	if err != nil {
		return "", err
	}
	cmd := exec.CommandContext(ctx, "docker", "run", "--rm", "-v", root+":/src:ro", "-w", "/src", s.Image, "sh", "-c", args["command"])
	out, err := cmd.CombinedOutput()
	return string(out), err
}
