package framework

import (
	"io/fs"
	"testing"

	"github.com/stripes/stripes/internal/facts/code"
)

var languages = []code.Language{code.Python, code.TypeScript, code.Go}

func TestEveryFileLoads(t *testing.T) {
	loaded := 0
	for _, lang := range languages {
		for _, f := range For(lang) {
			loaded++
			if f.Language != lang {
				t.Errorf("%s: language is %q, in a file named for %q", f.Name, f.Language, lang)
			}
		}
	}
	files, err := fs.Glob(data, "data/*")
	if err != nil {
		t.Fatal(err)
	}
	if loaded != len(files) {
		t.Errorf("loaded %d of %d files: each name must start with a language", loaded, len(files))
	}
}
