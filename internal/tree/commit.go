package tree

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// OpenCommit reads the commit that rev names. dir is a bare repository or a work tree;
// if it is a folder inside a work tree, the tree is that folder's part of the commit.
func OpenCommit(ctx context.Context, dir, rev string) (*Tree, error) {
	if err := checkDir(dir); err != nil {
		return nil, err
	}
	t := &Tree{Git: Git{Dir: dir}}
	id, err := t.Git.Resolve(ctx, rev)
	if err != nil {
		return nil, err
	}
	if t.Commit, t.Date, err = t.Git.describe(ctx, id); err != nil {
		return nil, err
	}
	out, err := t.Git.Run(ctx, "ls-tree", "-r", "-z", id)
	if err != nil {
		return nil, fmt.Errorf("cannot list revision %q: %w", rev, err)
	}
	t.content = newObjects(ctx, t.Git)
	if err := t.fill(parseListing(string(out), t.content)); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// parseListing reads the records of ls-tree: "MODE TYPE ID\tPATH".
func parseListing(out string, content reader) listing {
	l := listing{links: map[string]string{}}
	for record := range strings.SplitSeq(out, "\x00") {
		head, name, ok := strings.Cut(record, "\t")
		if !ok {
			continue
		}
		f := File{Path: name, Hash: head[strings.LastIndexByte(head, ' ')+1:]}
		switch mode, _, _ := strings.Cut(head, " "); mode {
		case "160000":
			l.submodule(name)
		case "120000":
			if target, err := content.read(f, nil); err != nil {
				l.notes = append(l.notes, Note{name, err.Error()})
			} else {
				l.links[name] = string(target)
			}
		default:
			l.files = append(l.files, f)
		}
	}
	return l
}

// describe returns the id and date of the newest commit of rev, or of the newest that changes one of paths.
func (g Git) describe(ctx context.Context, rev string, paths ...string) (string, time.Time, error) {
	out, err := g.Run(ctx, append([]string{"rev-list", "--max-count=1", "--timestamp", rev, "--"}, paths...)...)
	if err != nil {
		return "", time.Time{}, err
	}
	stamp, id, _ := strings.Cut(strings.TrimSpace(string(out)), " ")
	seconds, err := strconv.ParseInt(stamp, 10, 64)
	if err != nil {
		return "", time.Time{}, fmt.Errorf("no commit of %s has a date: %w", rev, err)
	}
	return id, time.Unix(seconds, 0).UTC(), nil
}

// LastChange returns the date of the last commit that changed a file. It is not known for a file
// that no commit holds, or when a shallow clone has cut off the history that would tell.
func (t *Tree) LastChange(ctx context.Context, name string) (date time.Time, known bool) {
	if t.Commit == "" {
		return time.Time{}, false
	}
	id, date, err := t.Git.describe(ctx, t.Commit, name)
	if err != nil {
		return time.Time{}, false
	}
	if _, err := t.Git.Resolve(ctx, id+"^"); err == nil {
		return date, true
	}
	// A commit without a parent is the first one, unless the object itself names one.
	object, err := t.Git.Run(ctx, "cat-file", "commit", id)
	header, _, _ := strings.Cut(string(object), "\n\n")
	return date, err == nil && !strings.Contains(header, "\nparent ")
}
