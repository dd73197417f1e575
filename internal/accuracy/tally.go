package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/stripes/stripes/comment"
)

// figure is something that is counted, with the least percentage of it that must be right.
type figure struct {
	name string
	bar  int
}

var (
	safeguardsCredited = figure{"safeguards credited", 90}
	shortfallsCaught   = figure{"shortfalls caught", 85}
	basicsRight        = figure{"basics right", 95}
	levelDetermined    = figure{"level determined", 90}
	noFalseSecret      = figure{"no false secret", 100}
	agentOrNot         = figure{"agent or not", 100}
	toolsFound         = figure{"tools found", 90}
	toolsReal          = figure{"tools real", 90}
	changesLetThrough  = figure{"merged changes let through", 95}

	figures = []figure{
		safeguardsCredited, shortfallsCaught, basicsRight, levelDetermined,
		noFalseSecret, agentOrNot, toolsFound, toolsReal, changesLetThrough,
	}
)

// tally counts what is right, and prints each miss as it comes.
type tally struct {
	out          io.Writer
	right, total map[figure]int
}

func newTally(out io.Writer) *tally { return &tally{out, map[figure]int{}, map[figure]int{}} }

func (t *tally) say(format string, args ...any) {
	_, _ = fmt.Fprintln(t.out, comment.Line(fmt.Sprintf(format, args...)))
}

func (t *tally) add(f figure, ok bool, miss string) {
	t.total[f]++
	if ok {
		t.right[f]++
	} else {
		t.say("%s: %s", f.name, miss)
	}
}

// finish prints the figures, those under their bar first and marked, and reports whether all are met.
func (t *tally) finish() bool {
	var short, met []string
	for _, f := range figures {
		switch text := fmt.Sprintf("%s %d/%d", f.name, t.right[f], t.total[f]); {
		case t.total[f] == 0:
		case 100*t.right[f] < f.bar*t.total[f]:
			short = append(short, "!"+text)
		default:
			met = append(met, text)
		}
	}
	t.say("%s", cmp.Or(strings.Join(append(short, met...), "; "), "nothing compared"))
	return len(short) == 0 && len(met) > 0
}
