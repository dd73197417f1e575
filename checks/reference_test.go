package checks

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stripes/stripes/scoring"
)

var writeReference = flag.Bool("write-reference", false, "write docs/capabilities.md from the checks")

const referenceOpening = `# Capabilities

Each capability is rated from 0 to 3, on the agent as shipped. A safeguard that is off by default, or that nothing calls,
is rated at most 1. A capability is not applicable when its subject is missing, and unassessed when the code does not
show it. The anchors are this project's own; [Scoring](scoring.md) says how the ratings become stripes.

This page is generated from the checks: ` + "`go test ./checks -run TestReference -write-reference`" + `.
`

func reference(t *testing.T) string {
	var page strings.Builder
	page.WriteString(referenceOpening)
	area := ""
	for _, d := range scoring.Capabilities() {
		check, ok := Find(d.ID)
		if !ok {
			t.Errorf("%s has no check", d.ID)
		}
		if d.Area != area {
			area = d.Area
			fmt.Fprintf(&page, "\n## %s\n", area)
		}
		fmt.Fprintf(&page, "\n### %s\n\n`%s`, %s severity.", d.Title, d.ID, d.Severity)
		if d.Needs() > 0 {
			fmt.Fprintf(&page, " A gate: it must be rated %d or more.", d.Needs())
		}
		if d.Emerging {
			page.WriteString(" Emerging: it counts only when it raises the score.")
		}
		page.WriteString("\n\n| Rating | Means |\n|---|---|\n")
		for rating, anchor := range check.Anchors {
			fmt.Fprintf(&page, "| %d | %s |\n", rating, anchor)
		}
		fmt.Fprintf(&page, "\nTo raise it: %s\n", strings.ToLower(check.Remedy[:1])+check.Remedy[1:])
	}
	return page.String()
}

func TestReference(t *testing.T) {
	const name = "../docs/capabilities.md"
	want := reference(t)
	if *writeReference {
		if err := os.WriteFile(name, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(name); err != nil || string(got) != want {
		t.Errorf("%s is stale (%v); run: go test ./checks -run TestReference -write-reference", name, err)
	}
}
