package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stripes/stripes/internal/gittest"
	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

func TestFigures(t *testing.T) {
	sure := func(rating string) cell {
		return cell{Rating: json.RawMessage(rating), Sure: true, At: []string{"a.py:1"}}
	}
	l := label{
		Repo: "o/n", ToolsComplete: true, Tools: []report.Tool{{Name: "send_mail"}, {Name: "search"}},
		Ratings: map[report.CapabilityID]cell{
			scoring.Runnable: sure("3"), scoring.RunsBounded: sure("0"), scoring.ExecutionIsolated: sure(`"n/a"`),
			scoring.SecretsProtected: {Rating: json.RawMessage("2")},
		},
	}
	var out strings.Builder
	count := newTally(&out)
	compareAgent(count, l, &report.Result{
		IsAgent: true, Stripes: &report.Stripes{}, Tools: []report.Tool{{Name: "sendMail"}},
		Capabilities: []report.Capability{
			{ID: scoring.Runnable, Status: report.Assessed, Rating: 1},
			{ID: scoring.ExecutionIsolated, Status: report.Assessed, Rating: 2},
			{ID: scoring.SecretsProtected, Status: report.Assessed, Rating: 0},
		},
	})
	const want = `shortfalls caught: o/n runs-bounded: unassessed, labelled 0 (a.py:1)
no false secret: o/n secrets-protected: 0, labelled 2 ()
tools found: o/n search
!shortfalls caught 0/1; !no false secret 0/1; !tools found 1/2; safeguards credited 1/1; basics right 1/1; level determined 1/1; tools real 1/1
`
	if count.finish() || out.String() != want {
		t.Errorf("got:\n%s", &out)
	}
}

func TestBothModesOnARepository(t *testing.T) {
	repo := gittest.New(t)
	repo.Write("README.md", "# sums\n")
	repo.Commit()
	repo.Write(".stripes/agent.toml", "[shows")
	stopped := repo.Commit()
	repo.Remove(".stripes")
	head := repo.Commit()
	repo.Write("labels/"+filepath.Base(repo.Dir)+".json", fmt.Sprintf(`{"repo": "o/n", "commit": %q, "kind": "not-an-agent", "target": "."}`, head))

	for mode, want := range map[string][]string{
		"corpus": {"agent or not 1/1"},
		"replay": {"o/n " + stopped, "(.stripes/agent.toml:1)", "!merged changes let through 1/2"},
	} {
		var out strings.Builder
		met, err := run(t.Context(), &out, []string{mode, filepath.Join(repo.Dir, "labels"), filepath.Dir(repo.Dir)})
		for _, text := range want {
			if err != nil || met != (mode == "corpus") || !strings.Contains(out.String(), text) {
				t.Errorf("%s: met %v, %v, and no %q in:\n%s", mode, met, err, text, &out)
			}
		}
	}
}

func TestEveryLabelIsWhole(t *testing.T) {
	names, _ := filepath.Glob("../../testdata/corpus/*.json")
	if len(names) == 0 {
		t.Fatal("no labels")
	}
	for _, name := range names {
		if l, err := readLabel(name); err != nil || len(l.Commit) != 40 || l.Kind != "not-an-agent" && len(l.Ratings) != 9 {
			t.Errorf("%s: %v, commit %q, %d ratings", name, err, l.Commit, len(l.Ratings))
		}
	}
}
