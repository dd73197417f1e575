// Command accuracy measures stripes against the labelled repositories of testdata/corpus.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/stripes/stripes/report"
)

const usage = `usage: go run ./internal/accuracy corpus|replay LABELS MIRRORS [NAME]...

  corpus   compares each repository's report with its labels
  replay   runs the default gate on each one's last 20 first-parent commits

LABELS holds OWNER+NAME.json files. MIRRORS holds a git repository OWNER+NAME for each, or
OWNER+NAME/repo. With NAMEs, only the repositories whose names contain one of them are read.
The exit status is 1 if a figure is under its bar or a repository is absent`

// label is what is known of one repository at one commit.
type label struct {
	Repo          string                       `json:"repo"`
	Commit        string                       `json:"commit"`
	Kind          string                       `json:"kind"`
	Target        string                       `json:"target"`
	Ratings       map[report.CapabilityID]cell `json:"ratings"`
	Tools         []report.Tool                `json:"tools"`
	ToolsComplete bool                         `json:"tools_complete"`
}

// cell is one labelled rating: 0 to 3, or "n/a".
type cell struct {
	Rating json.RawMessage `json:"rating"`
	Sure   bool            `json:"sure"`
	At     []string        `json:"at"`
}

var modes = map[string]func(ctx context.Context, t *tally, l label, dir string){"corpus": compare, "replay": replay}

func main() {
	met, err := run(context.Background(), os.Stdout, os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
	if !met {
		os.Exit(1)
	}
}

func run(ctx context.Context, out io.Writer, args []string) (met bool, err error) {
	if len(args) < 3 || modes[args[0]] == nil {
		return false, errors.New(usage)
	}
	measure, labels, mirrors, names := modes[args[0]], args[1], args[2], args[3:]
	entries, err := os.ReadDir(labels)
	if err != nil {
		return false, err
	}
	t := newTally(out)
	var absent []string
	for _, entry := range entries {
		name, isLabel := strings.CutSuffix(entry.Name(), ".json")
		if !isLabel || !chosen(name, names) {
			continue
		}
		l, err := readLabel(filepath.Join(labels, entry.Name()))
		if err != nil {
			return false, err
		}
		switch dir := filepath.Join(mirrors, name); {
		case exists(filepath.Join(dir, "repo", "HEAD")):
			measure(ctx, t, l, filepath.Join(dir, "repo"))
		case exists(dir):
			measure(ctx, t, l, dir)
		default:
			absent = append(absent, l.Repo)
		}
	}
	met = t.finish()
	if len(absent) > 0 {
		t.say("%d repositories are not in %s: %s", len(absent), mirrors, strings.Join(absent, " "))
	}
	return met && len(absent) == 0, nil
}

func chosen(name string, names []string) bool {
	for _, part := range names {
		if strings.Contains(strings.ToLower(name), strings.ToLower(part)) {
			return true
		}
	}
	return len(names) == 0
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

func readLabel(name string) (l label, err error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return l, err
	}
	if err := json.Unmarshal(data, &l); err != nil {
		return l, fmt.Errorf("%s: %w", name, err)
	}
	return l, nil
}
