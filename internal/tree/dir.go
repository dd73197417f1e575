package tree

import (
	"context"
	"crypto/sha1"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// OpenDir reads dir as it is on disk, less the untracked files that git ignores.
func OpenDir(ctx context.Context, dir string) (*Tree, error) {
	if err := checkDir(dir); err != nil {
		return nil, err
	}
	t := &Tree{Git: Git{Dir: dir}, content: folder(dir)}
	var head sync.WaitGroup
	defer head.Wait()
	// A folder needs no commit.
	head.Go(func() { t.Commit, t.Date, _ = t.Git.describe(ctx, "HEAD") })

	wanted, err := unignored(ctx, t.Git)
	if err != nil {
		return nil, err
	}
	l, err := walk(dir, wanted)
	if err != nil {
		return nil, err
	}
	return t, t.fill(l)
}

// HashOf returns the git object id of content, so that a folder and a commit agree on it.
func HashOf(content []byte) string {
	h := sha1.New()
	h.Write([]byte("blob " + strconv.Itoa(len(content)) + "\x00"))
	h.Write(content)
	return hex.EncodeToString(h.Sum(nil))
}

// unignored lists, sorted, the paths that git tracks or does not ignore.
// It returns nil when git has no say in the folder, so that everything counts.
func unignored(ctx context.Context, git Git) ([]string, error) {
	exists := func(name string) bool {
		_, err := os.Lstat(filepath.Join(git.Dir, name))
		return err == nil
	}
	if exists("HEAD") && exists("objects") && exists("refs") {
		return nil, fmt.Errorf("%s is a bare repository: name a commit with --rev", git.Dir)
	}
	out, err := git.Run(ctx, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	if !exists(".git") && len(out) == 0 {
		// The folder is in no repository, or the one around it ignores it whole.
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot list %s: %w", git.Dir, err)
	}
	names := strings.Split(string(out), "\x00")
	slices.Sort(names)
	return names, nil
}

// walk lists the files of dir that are in wanted, or all of them if it is nil. It follows no link.
func walk(dir string, wanted []string) (listing, error) {
	l := listing{links: map[string]string{}}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		_, listed := slices.BinarySearch(wanted, name)
		if entry.IsDir() {
			i, nested := slices.BinarySearch(wanted, name+"/")
			if listed || nested {
				l.submodule(name)
				return fs.SkipDir
			}
			if entry.Name() == ".git" || wanted != nil && (i == len(wanted) || !strings.HasPrefix(wanted[i], name+"/")) {
				return fs.SkipDir
			}
			return nil
		}
		switch {
		case wanted != nil && !listed:
		case entry.Type().IsRegular():
			l.files = append(l.files, File{Path: name})
		case entry.Type() == fs.ModeSymlink:
			l.links[name], err = os.Readlink(filepath.Join(dir, name))
		}
		return err
	})
	if err != nil {
		return l, fmt.Errorf("cannot list %s: %w", dir, err)
	}
	return l, nil
}

// folder reads files from disk.
type folder string

func (d folder) read(f File, buf []byte) ([]byte, error) {
	file, err := os.Open(filepath.Join(string(d), f.Path))
	var failed *fs.PathError
	if errors.As(err, &failed) {
		return nil, failed.Err // The rest of the message is a path of this machine.
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > MaxFileSize {
		return nil, ErrTooLarge
	}
	buf = sized(buf, info.Size())
	_, err = io.ReadFull(file, buf)
	return buf, err
}

func (folder) close() {}
