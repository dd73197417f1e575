package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/stripes/stripes/internal/assess"
	"github.com/stripes/stripes/internal/tree"
	"github.com/stripes/stripes/report"
)

const replayed = 20

// replay gates the changes that led to the labelled commit. A change without a verdict counts as stopped.
func replay(ctx context.Context, t *tally, l label, dir string) {
	out, err := tree.Git{Dir: dir}.Run(ctx, "rev-list", "--first-parent", "--max-count="+strconv.Itoa(replayed+1), l.Commit, "--")
	if err != nil {
		t.add(changesLetThrough, false, fmt.Sprintf("%s: %v", l.Repo, err))
		return
	}
	commits := strings.Fields(string(out))
	for i := 0; i+1 < len(commits); i++ {
		name := l.Repo + " " + commits[i]
		r, err := assess.Run(ctx, assess.Request{Dir: dir, Rev: commits[i], Base: commits[i+1], Target: l.Target})
		if err != nil {
			t.add(changesLetThrough, false, fmt.Sprintf("%s: %v", name, err))
			continue
		}
		t.add(changesLetThrough, r.Gate.Passed, name)
		for _, o := range r.Gate.Objections {
			if !o.Blocks {
				break
			}
			where := ""
			if len(o.Locations) > 0 {
				where = " (" + report.Cite(o.Locations[0]) + ")"
			}
			t.say("    %s %s%s", o.Title, o.Message, where)
		}
	}
}
