// Package tree reads a folder or a git commit as a list of files.
package tree

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"time"
)

const (
	// MaxFileSize is the largest file that is read. GitHub accepts none larger.
	MaxFileSize = 100 << 20
	// MaxFiles is the most files that a tree may hold.
	MaxFiles = 1_000_000
	// maxLinkHops ends a cycle of symbolic links.
	maxLinkHops = 16
)

// The reasons for which Read gives no content.
var (
	ErrTooLarge = fmt.Errorf("it is larger than the limit of %d MiB", MaxFileSize>>20)
	ErrMissing  = errors.New("its content is not in the repository")
	ErrLFS      = errors.New("it is a Git LFS pointer")
)

// File is one file of a tree.
type File struct {
	// Path is from the tree's root, with forward slashes.
	Path string
	// Hash is the content's git object id. In a folder it is empty until the content is read: see HashOf.
	Hash string
	// Link is the file that this one is a symbolic link to, if it is one.
	Link string
}

// Note names something in the tree that cannot be read, and why.
type Note struct{ Path, Reason string }

// Tree is a folder or a commit. It is safe for concurrent use.
type Tree struct {
	// Git runs git in the repository that holds the tree.
	Git Git
	// Commit and Date are those of the commit, or of a folder's HEAD. They are zero without one.
	Commit string
	Date   time.Time
	// Files is sorted by path.
	Files []File
	// Notes lists submodules and links that leave the tree, sorted by path.
	Notes []Note

	content reader
}

// reader gets the bytes of files.
type reader interface {
	read(f File, buf []byte) ([]byte, error)
	close()
}

// listing is what a folder or a commit holds, before links are followed.
type listing struct {
	files []File
	links map[string]string
	notes []Note
}

func (l *listing) submodule(name string) {
	l.notes = append(l.notes, Note{name, "it is a submodule or another repository"})
}

// Lookup finds the file at name.
func (t *Tree) Lookup(name string) (File, bool) {
	i, ok := t.search(name)
	if !ok {
		return File{}, false
	}
	return t.Files[i], true
}

// HasDir reports whether any file lies under dir.
func (t *Tree) HasDir(dir string) bool {
	i, _ := t.search(dir + "/")
	return dir == "." || i < len(t.Files) && strings.HasPrefix(t.Files[i].Path, dir+"/")
}

func (t *Tree) search(name string) (int, bool) {
	return slices.BinarySearchFunc(t.Files, name, func(f File, name string) int { return strings.Compare(f.Path, name) })
}

// Read returns a file's bytes, in buf if they fit. buf may be nil.
func (t *Tree) Read(f File, buf []byte) ([]byte, error) {
	if f.Link != "" {
		f.Path = f.Link
	}
	data, err := t.content.read(f, buf)
	if err == nil && len(data) < 1024 && bytes.HasPrefix(data, []byte("version https://git-lfs.github.com/spec/")) {
		return nil, ErrLFS
	}
	return data, err
}

// Close ends the processes, and releases the folder, that the tree reads from.
func (t *Tree) Close() { t.content.close() }

// fill sorts a listing into the tree. A link to a file of the tree stands for that file.
func (t *Tree) fill(l listing) error {
	if len(l.files) > MaxFiles {
		return fmt.Errorf("%s holds %d files, and the limit is %d", t.Git.Dir, len(l.files), MaxFiles)
	}
	byPath := func(a, b File) int { return strings.Compare(a.Path, b.Path) }
	slices.SortFunc(l.files, byPath)
	t.Files, t.Notes = l.files, l.notes
	var linked []File
	for name := range l.links {
		target := follow(name, l.links)
		if f, ok := t.Lookup(target); ok {
			linked = append(linked, File{Path: name, Hash: f.Hash, Link: target})
		} else if !t.HasDir(target) {
			t.Notes = append(t.Notes, Note{name, "it is a link to something outside the tree"})
		}
	}
	t.Files = append(t.Files, linked...)
	slices.SortFunc(t.Files, byPath)
	slices.SortFunc(t.Notes, func(a, b Note) int { return strings.Compare(a.Path, b.Path) })
	return nil
}

// follow returns the path at which a chain of links ends, or "" if that is an absolute one.
func follow(name string, links map[string]string) string {
	for range maxLinkHops {
		target, ok := links[name]
		if !ok {
			break
		}
		if target == "" || path.IsAbs(target) {
			return ""
		}
		name = path.Join(path.Dir(name), target)
	}
	return name
}

// checkDir says plainly why dir cannot be scanned.
func checkDir(dir string) error {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("no such folder: %s", dir)
	case err != nil:
		return err
	case !info.IsDir():
		return fmt.Errorf("%s is a file, not a folder", dir)
	}
	return nil
}

// sized returns n bytes of buf, or new ones if it is too small.
func sized(buf []byte, n int64) []byte {
	if int64(cap(buf)) < n {
		return make([]byte, n)
	}
	return buf[:n]
}
