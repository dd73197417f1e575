// Package gittest makes git repositories for tests.
package gittest

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Env keeps the machine's settings out of git, and fixes the author and the date, so commit ids repeat.
var Env = []string{
	"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_CONFIG_NOSYSTEM=1",
	"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_AUTHOR_DATE=2026-01-02T03:04:05Z",
	"GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com", "GIT_COMMITTER_DATE=2026-01-02T03:04:05Z",
}

// Repo is a work tree in a temporary folder. Its methods end the test if they fail.
type Repo struct {
	Dir string
	t   testing.TB
	env []string
}

// At works in an existing folder. Any variables in env override those of Env.
func At(t testing.TB, dir string, env ...string) *Repo { return &Repo{dir, t, env} }

// New makes an empty repository on the branch main.
func New(t testing.TB) *Repo {
	t.Helper()
	r := At(t, t.TempDir())
	r.Git("init", "--quiet", "--initial-branch=main")
	return r
}

// From makes a repository whose first commit holds a folder's files.
func From(t testing.TB, folder string) *Repo {
	t.Helper()
	r := New(t)
	r.Copy(folder, ".")
	r.Commit()
	return r
}

// Git runs git, and returns what it printed, trimmed.
func (r *Repo) Git(args ...string) string {
	r.t.Helper()
	cmd := exec.CommandContext(r.t.Context(), "git", append([]string{"-C", r.Dir}, args...)...)
	cmd.Env = slices.Concat([]string{"PATH=" + os.Getenv("PATH")}, Env, r.env)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		r.t.Fatalf("git %v: %v\n%s", args, err, &stderr)
	}
	return strings.TrimSpace(string(out))
}

// Commit commits every file, ignored or not, and returns the commit's id.
func (r *Repo) Commit() string {
	r.t.Helper()
	r.Git("add", "--all", "--force")
	r.Git("commit", "--quiet", "--allow-empty", "--message", "change")
	return r.Git("rev-parse", "HEAD")
}

// Copy puts a folder's files under the path to.
func (r *Repo) Copy(folder, to string) {
	r.t.Helper()
	r.must(os.CopyFS(filepath.Join(r.Dir, to), os.DirFS(folder)))
}

// Read returns a file's text.
func (r *Repo) Read(name string) string {
	r.t.Helper()
	data, err := os.ReadFile(filepath.Join(r.Dir, name))
	r.must(err)
	return string(data)
}

// Write creates or replaces a file.
func (r *Repo) Write(name, text string) {
	r.t.Helper()
	name = filepath.Join(r.Dir, name)
	r.must(os.MkdirAll(filepath.Dir(name), 0o750))
	r.must(os.WriteFile(name, []byte(text), 0o600))
}

// Remove deletes a file or a folder.
func (r *Repo) Remove(name string) {
	r.t.Helper()
	r.must(os.RemoveAll(filepath.Join(r.Dir, name)))
}

func (r *Repo) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}
