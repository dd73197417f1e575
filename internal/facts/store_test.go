package facts

import (
	"testing"

	"github.com/stripes/stripes/internal/tree"
	"github.com/stripes/stripes/internal/tree/treetest"
)

func TestBaseAndHeadShareWhatIsUnchanged(t *testing.T) {
	dir := t.TempDir()
	treetest.Commit(t, dir, "2026-01-01", treetest.Files{"same.py": "\ufeffa = 1", "changed.py": "b = 1"})
	treetest.Write(t, dir, treetest.Files{"changed.py": "b = 2", "copy.ts": "\ufeffa = 1"})
	commit, err := tree.OpenCommit(t.Context(), dir, "HEAD")
	if err != nil {
		t.Fatal(err)
	}
	defer commit.Close()
	var store Store
	base, head := store.Open(commit), store.Open(treetest.Open(t, dir))
	if base.Code("same.py") != head.Code("same.py") {
		t.Error("an unchanged file was parsed twice")
	}
	if base.Code("changed.py") == head.Code("changed.py") || head.Code("copy.ts") == head.Code("same.py") {
		t.Error("a changed file, or one in another language, was taken for the same")
	}
	if text, err := head.Text("same.py"); text != "a = 1" {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestMapRaisesAPanicInItsCaller(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("the panic was lost")
		}
	}()
	Map([]int{1, 0, 2}, func(n int) int { return 1 / n })
}
