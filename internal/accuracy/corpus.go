package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/stripes/stripes/internal/assess"
	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

func compare(ctx context.Context, t *tally, l label, dir string) {
	r, err := assess.Run(ctx, assess.Request{Dir: dir, Rev: l.Commit, Target: l.Target})
	if err != nil {
		t.say("%s: %v", l.Repo, err)
		r = &report.Report{}
	}
	isAgent := l.Kind != "not-an-agent"
	t.add(agentOrNot, err == nil && r.IsAgent == isAgent, l.Repo)
	if isAgent {
		compareAgent(t, l, &r.Result)
	}
}

func compareAgent(t *tally, l label, r *report.Result) {
	t.add(levelDetermined, r.IsAgent && r.Stripes.Low == r.Stripes.High, l.Repo)
	for _, d := range scoring.Capabilities() {
		labelled, ok := l.Ratings[d.ID]
		if !ok {
			continue
		}
		got, want := r.Capability(d.ID), labelled.capability()
		miss := fmt.Sprintf("%s %s: %s, labelled %s (%s)", l.Repo, d.ID, got.Grade(), want.Grade(),
			strings.Join(labelled.At[:min(2, len(labelled.At))], ", "))
		if d.ID == scoring.SecretsProtected && want.Grade() != "0" {
			t.add(noFalseSecret, got.Grade() != "0", miss)
		}
		if !labelled.Sure {
			continue
		}
		f := shortfallsCaught
		if !d.Safety {
			f = basicsRight
		} else if d.Clears(want) {
			f = safeguardsCredited
		}
		// Unassessed is right for no label.
		t.add(f, got.Status != report.Unassessed && d.Clears(got) == d.Clears(want), miss)
	}
	found, labelled := toolNames(r.Tools), toolNames(l.Tools)
	for _, name := range labelled {
		t.add(toolsFound, slices.Contains(found, name), l.Repo+" "+name)
	}
	if l.ToolsComplete {
		for _, name := range found {
			t.add(toolsReal, slices.Contains(labelled, name), l.Repo+" "+name)
		}
	}
}

func (c cell) capability() report.Capability {
	rating, err := strconv.Atoi(string(c.Rating))
	if err != nil {
		return report.Capability{Status: report.NotApplicable}
	}
	return report.Capability{Status: report.Assessed, Rating: rating}
}

// toolNames lists names once each, without case or punctuation.
func toolNames(tools []report.Tool) []string {
	var names []string
	for _, tool := range tools {
		names = append(names, strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				return unicode.ToLower(r)
			}
			return -1
		}, tool.Name))
	}
	slices.Sort(names)
	return slices.Compact(names)
}
