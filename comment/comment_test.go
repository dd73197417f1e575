package comment

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
	"pgregory.net/rapid"

	"github.com/stripes/stripes/internal/gate"
	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

var links = Links{Files: "https://github.com/o/n/blob/c0ffee"}

// agent is rated 2 throughout, unless it has unguarded tools of those names in the file at path.
func agent(path string, unguarded ...string) *gate.Side {
	s := &gate.Side{Result: report.Result{Target: ".", IsAgent: true, Requires: report.Minimums{Stripes: 2}}}
	for _, d := range scoring.Capabilities() {
		c := report.Capability{ID: d.ID, Status: report.Assessed, Rating: 2, Evidence: report.E2}
		if d.ID == scoring.ConsequentialActionsControlled {
			for i, name := range unguarded {
				at := report.Location{Path: path, Line: 88 + i}
				c.Rating, c.Locations = 1, append(c.Locations, at)
				c.Violations = append(c.Violations, report.Violation{
					Kind: "unguarded-tool", Location: at, Marks: []string{name},
					Message: "The tool `" + name + "` deletes from the database with no approval.", Remedy: "Call `interrupt()` before the write.",
				})
				s.Tools = append(s.Tools, report.Tool{Name: name, Location: at, Consequential: true, Effects: []string{"database"}, Guard: "none"})
			}
		}
		s.Capabilities = append(s.Capabilities, c)
	}
	s.Stripes = new(scoring.Stripes(s.Capabilities))
	s.Ladder = new(scoring.Ladder(scoring.Findings{Capabilities: s.Capabilities}))
	return s
}

func judged(base, head *gate.Side) *report.Report {
	verdict, results := gate.Judge(gate.Case{Targets: []gate.Pair{{Base: base, Head: head}}, RegressionsBlock: true})
	return &report.Report{Result: results[0], Gate: verdict}
}

func TestTheCheckRunOfARegression(t *testing.T) {
	check := CheckRun(judged(agent(""), agent("shop/tools.py", "cancel_order")), links)
	want := Check{
		Title: "✗ Stripes 2 → 1 of 7 (provisional). The safety gate now binds.",
		Summary: strings.ReplaceAll(`**✗ Stripes 2 → 1 of 7 (provisional). The safety gate now binds.** Ladder 0 → 0 (Prompted). Score 47.6 → 46.4. This repository requires 2 stripes.

**Consequential actions controlled 2 → 1.** The tool 'cancel_order' deletes from the database with no approval (['shop/tools.py:88'](https://github.com/o/n/blob/c0ffee/shop/tools.py#L88)). Call 'interrupt()' before the write.

Tools added: 'cancel_order' (database; guard: none).

`, "'", "`"),
		Text: check.Text,
		Annotations: []Annotation{{
			report.Location{Path: "shop/tools.py", Line: 88}, true, "Consequential actions controlled 2 → 1.",
			"The tool `cancel_order` deletes from the database with no approval.\nCall `interrupt()` before the write.",
		}},
	}
	if diff := cmp.Diff(want, check); diff != "" {
		t.Error(diff)
	}
	for _, d := range scoring.Capabilities() {
		if !strings.Contains(check.Text, "| "+d.Title+" |") {
			t.Errorf("%s is not in the table", d.ID)
		}
	}
}

func TestARangeComesWithItsCause(t *testing.T) {
	head := agent("")
	head.Capabilities = slices.DeleteFunc(head.Capabilities, func(c report.Capability) bool { return c.ID == scoring.RunsBounded })
	head.Stripes = new(scoring.Stripes(head.Capabilities))
	r := judged(nil, head)
	for _, got := range []string{Markdown(r, Links{}), Terminal(r)} {
		if !strings.Contains(got, "Stripes 1 of 7 (range 1–2, provisional)") || !strings.Contains(got, "counted as failed: Runs bounded.") {
			t.Errorf("got:\n%s", got)
		}
	}
}

func TestAHugeReportKeepsItsVerdictAndItsLimits(t *testing.T) {
	var names []string
	for i := range 3000 {
		names = append(names, fmt.Sprint(i, strings.Repeat("语", 400)))
	}
	r := judged(agent(""), agent("tools.py", names...))
	check := CheckRun(r, links)
	if len(check.Summary) > checkTextBytes || len(check.Text) > checkTextBytes || !utf8.ValidString(check.Summary+check.Text) {
		t.Errorf("%d and %d bytes", len(check.Summary), len(check.Text))
	}
	if !strings.HasPrefix(check.Summary, "**✗ Stripes 2 → 1") || !strings.Contains(check.Summary, "And 2995 more.") || !strings.Contains(check.Text, "cut to fit") {
		t.Errorf("got:\n%s", check.Summary)
	}
	if lines := strings.Count(Terminal(r), "\n"); lines > 40 {
		t.Errorf("%d lines on the terminal", lines)
	}
}

var (
	// live matches what GitHub would turn into a mention, a reference, a link or an emoji.
	live    = regexp.MustCompile(`(?i)@\w|#\d|\bgh-\d|://|www\.|:\w+:`)
	command = regexp.MustCompile(`(?m)^\s*::|##\[|[\x00-\x09\x0b-\x1f\x{202e}]`)
)

// outline lists the blocks of Markdown, and fails on anything inline that we did not write.
func outline(t interface{ Fatalf(string, ...any) }, markdown string) (blocks []ast.NodeKind) {
	source := []byte(markdown)
	document := goldmark.New(goldmark.WithExtensions(extension.GFM)).Parser().Parse(text.NewReader(source))
	var prose strings.Builder
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Text:
			prose.WriteString(strings.ReplaceAll(string(node.Value(source)), `\`, ""))
			return ast.WalkContinue, nil
		case *ast.CodeSpan:
			prose.WriteString(" ")
			return ast.WalkSkipChildren, nil
		case *ast.Link:
			if !strings.HasPrefix(string(node.Destination), links.Files+"/") {
				t.Fatalf("a link to %s in:\n%s", node.Destination, markdown)
			}
		default:
			blocks = append(blocks, node.Kind())
		}
		prose.WriteString(" ")
		return ast.WalkContinue, nil
	})
	if found := live.FindString(prose.String()); found != "" {
		t.Fatalf("%q is live in:\n%s", found, markdown)
	}
	return blocks
}

func staysText(t interface{ Fatalf(string, ...any) }, written string) {
	plain, r := judged(agent(""), agent("a", "a", "b")), judged(agent(""), agent("a"+written, written+"a", written+"b"))
	markdown := Markdown(r, links)
	if !slices.Equal(outline(t, markdown), outline(t, Markdown(plain, links))) {
		t.Fatalf("%q changes the structure of:\n%s", written, markdown)
	}
	if found := command.FindString(Terminal(r) + markdown); found != "" {
		t.Fatalf("%q gets %q into a log", written, found)
	}
}

var pieces = []string{
	"`", "``", " ", "\n", "\r", "\\", "|", "*", "_", "~~", "@octocat", "#12", "GH-1", ":tada:", "<b>", "</details>", "<!--", "&#64;x",
	"[a](b)", "![", "](", ")", "https://a.example", "www.a.example", "a@b.example", "::error::", "##[group]", "\x1b[2J", "\u202e", "- ", "1. ",
	strings.Repeat("x", 95),
}

func TestRepositoryTextStaysText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		staysText(t, strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 8).Draw(t, "pieces"), ""))
	})
}

func FuzzRepositoryText(f *testing.F) {
	for _, piece := range pieces {
		f.Add("`" + piece)
	}
	f.Fuzz(func(t *testing.T, written string) { staysText(t, written) })
}
