//go:build image

package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stripes/stripes/internal/github/githubtest"
)

// TestImage starts the entry point of the image that .ci/image built, with a runner's mounts and variables.
func TestImage(t *testing.T) {
	buildah := func(args ...string) outcome { return finish(t, exec.Command("buildah", args...)) }
	made := buildah("from", "--pull-never", os.Getenv("STRIPES_IMAGE"))
	made.expect(t, 0)
	container := strings.TrimSpace(made.stdout)
	defer buildah("rm", container)
	var image struct {
		OCIv1 struct{ Config struct{ Entrypoint []string } }
	}
	if err := json.Unmarshal([]byte(buildah("inspect", container).stdout), &image); err != nil {
		t.Fatal(err)
	}

	removingAnApprovalFails(t, func(job *githubtest.Job) outcome {
		inside := strings.NewReplacer(job.Workspace.Dir, "/github/workspace", job.Files, "/github/file_commands")
		args := []string{"run", "--workingdir", inside.Replace(job.Workspace.Dir)}
		for _, dir := range []string{job.Workspace.Dir, job.Files} {
			args = append(args, "--volume", dir+":"+inside.Replace(dir))
		}
		for name, value := range withDefaults(t, job) {
			args = append(args, "--env", name+"="+inside.Replace(value))
		}
		return buildah(append(append(args, container, "--"), image.OCIv1.Config.Entrypoint...)...)
	})
}
