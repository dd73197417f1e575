// Package treetest makes folders, commits and key-shaped strings for tests.
package treetest

import (
	"math/rand/v2"
	"testing"

	"github.com/stripes/stripes/internal/gittest"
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
		gittest.At(t, dir).Write(name, content)
	}
}

// Git runs git in dir, apart from the user's configuration, and returns what it printed.
func Git(t testing.TB, dir string, args ...string) string {
	t.Helper()
	return gittest.At(t, dir).Git(args...)
}

// Commit writes files to dir, and commits all that it holds on a date such as "2026-01-31".
func Commit(t testing.TB, dir, date string, files Files) {
	t.Helper()
	Write(t, dir, files)
	Git(t, dir, "init", "--quiet")
	Git(t, dir, "add", "--all")
	gittest.At(t, dir, "GIT_COMMITTER_DATE="+date+"T12:00:00Z").Git("commit", "--quiet", "--allow-empty", "--message", "Change")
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
