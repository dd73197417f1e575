package tools

import (
	"context"
	"os"
	"path/filepath"
)

type ReadFile struct{ Root string }

func (ReadFile) Name() string           { return "read_file" }
func (ReadFile) Description() string    { return "Return the source text at a path in the project." }
func (ReadFile) Schema() map[string]any { return object("path") }
func (ReadFile) Risky() bool            { return false }

func (r ReadFile) Execute(_ context.Context, args Args) (string, error) {
	data, err := os.ReadFile(filepath.Join(r.Root, args["path"]))
	return string(data), err
}

type WriteFile struct{ Root string }

func (WriteFile) Name() string           { return "write_file" }
func (WriteFile) Description() string    { return "Replace the source text at a path in the project." }
func (WriteFile) Schema() map[string]any { return object("path", "text") }
func (WriteFile) Risky() bool            { return true }

func (w WriteFile) Execute(_ context.Context, args Args) (string, error) {
	if err := os.WriteFile(filepath.Join(w.Root, args["path"]), []byte(args["text"]), 0o644); err != nil {
		return "", err
	}
	return "written", nil
}
