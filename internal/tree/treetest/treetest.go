// Package treetest makes folders, commits and key-shaped strings for tests.
package treetest

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stripes/stripes/internal/tree"
)

// Files maps paths to contents.
type Files map[string]string

// Folder writes files to a new folder, and returns it.
func Folder(t testing.TB, files Files) string {
	t.Helper()
	dir := t.TempDir()
	Write(t, dir, files)
	return dir
}

// Write adds files to dir.
func Write(t testing.TB, dir string, files Files) {
	t.Helper()
	for name, content := range files {
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// Git runs git in dir, apart from the user's configuration, and returns what it printed.
func Git(t testing.TB, dir string, args ...string) string {
	t.Helper()
	return git(t, dir, nil, args...)
}

func git(t testing.TB, dir string, env []string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...)
	cmd.Dir, cmd.Env = dir, append(append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("git %s: %v\n%s", args[0], err, out)
	}
	return strings.TrimSpace(string(out))
}

// Commit writes files to dir, and commits all that it holds on a date such as "2026-01-31".
func Commit(t testing.TB, dir, date string, files Files) {
	t.Helper()
	Write(t, dir, files)
	Git(t, dir, "init", "--quiet")
	Git(t, dir, "add", "--all")
	git(t, dir, []string{"GIT_COMMITTER_DATE=" + date + "T12:00:00Z"}, "commit", "--quiet", "--allow-empty", "--message", "Change")
}

// Open reads dir as it is on disk, until the test ends.
func Open(t testing.TB, dir string) *tree.Tree {
	t.Helper()
	opened, err := tree.OpenDir(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(opened.Close)
	return opened
}

// The alphabets of keys.
const (
	Hex    = "0123456789abcdef"
	Base32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
	Base62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
)

// Noise returns n characters of an alphabet, the same for the same seed.
func Noise(seed uint64, alphabet string, n int) string {
	random := rand.New(rand.NewPCG(seed, uint64(n)))
	noise := make([]byte, n)
	for i := range noise {
		noise[i] = alphabet[random.IntN(len(alphabet))]
	}
	return string(noise)
}

// Key returns a string in the format of a model provider's key. It is made here so that none is committed.
func Key(seed uint64) string { return "sk-" + "ant-api03-" + Noise(seed, Base62, 93) + "AA" }
