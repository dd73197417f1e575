package gis

import (
	"context"
	"fmt"
	"os/exec"
)

type Inspect struct{}

func (Inspect) Name() string  { return "inspect" }
func (Inspect) Mutates() bool { return true }
func (Inspect) Description() string {
	return "Run a shell line such as ogrinfo in the folder that holds the map layers."
}

func (Inspect) Call(ctx context.Context, line string) (string, error) {
	cmd := exec.CommandContext(ctx, "podman", "run", "--rm", "--network=none", "--memory=1g",
		"-v", "./layers:/layers:ro", "-w", "/layers", "ghcr.io/osgeo/gdal:alpine-small-3.11.0", "sh", "-c", line)
	out, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return string(out), nil
}
