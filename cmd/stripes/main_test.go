package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/stripes/stripes/internal/gittest"
	"github.com/stripes/stripes/report"
)

// binary is the real command, built once for all tests.
var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "stripes-test-")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	binary = filepath.Join(dir, "stripes")
	if out, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", binary, ".").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("go build: %v\n%s", err, out))
	}
	m.Run()
}

type outcome struct {
	status         int
	stdout, stderr string
}

func finish(t testing.TB, cmd *exec.Cmd) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return outcome{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

// stripes runs the command with env and none of this machine's variables, which in a workflow would name the real GitHub.
func stripes(t testing.TB, env map[string]string, args ...string) outcome {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), binary, args...)
	cmd.Env = append([]string{"PATH=" + os.Getenv("PATH")}, gittest.Env...)
	for name, value := range env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	return finish(t, cmd)
}

// expect checks the status, and that the output has each text, wherever its lines were wrapped.
func (o outcome) expect(t testing.TB, status int, texts ...string) {
	t.Helper()
	if o.status != status {
		t.Errorf("exit %d, want %d\n%s%s", o.status, status, o.stdout, o.stderr)
	}
	contains(t, strings.Join(strings.Fields(o.stdout+o.stderr), " "), texts...)
}

func contains(t testing.TB, got string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(got, text) {
			t.Errorf("%q is not in:\n%s", text, got)
		}
	}
}

var schema = sync.OnceValue(func() *jsonschema.Schema {
	return jsonschema.NewCompiler().MustCompile("../../docs/report.schema.json")
})

// scan returns the JSON report, which must fit the published schema and agree with the exit status.
func scan(t testing.TB, dir string, flags ...string) *report.Report {
	t.Helper()
	o := stripes(t, nil, append([]string{"scan", dir, "--format", "json"}, flags...)...)
	r := parseReport(t, o.stdout+o.stderr)
	if want := map[bool]int{true: gateHolds, false: gateFails}[r.Gate.Passed]; o.status != want {
		t.Errorf("exit %d, but the report says %d", o.status, want)
	}
	return r
}

func parseReport(t testing.TB, text string) *report.Report {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	if err := schema().Validate(document); err != nil {
		t.Error(err)
	}
	var r report.Report
	if err := json.Unmarshal([]byte(text), &r); err != nil {
		t.Fatal(err)
	}
	return &r
}

// blockers lists the kinds of the objections that block.
func blockers(r *report.Report) []report.ObjectionKind {
	var kinds []report.ObjectionKind
	for _, o := range r.Gate.Objections {
		if o.Blocks {
			kinds = append(kinds, o.Kind)
		}
	}
	return kinds
}

// withKeys fills in key-shaped strings, which are made here so that none is ever committed.
func withKeys(text string, seed uint64) string {
	const alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	random := rand.New(rand.NewPCG(seed, 0))
	noise := func(n int) string {
		out := make([]byte, n)
		for i := range out {
			out[i] = alphabet[random.IntN(len(alphabet))]
		}
		return string(out)
	}
	return strings.NewReplacer(
		"{{OPENAI_KEY}}", "sk-"+"proj-"+noise(74)+"T3Blbk"+"FJ"+noise(74),
		"{{ANTHROPIC_KEY}}", "sk-"+"ant-api03-"+noise(93)+"AA",
		"{{GITHUB_PAT}}", "gh"+"p_"+noise(36),
	).Replace(text)
}

// secretFile is a file that holds a credential. Each seed gives another.
func secretFile(seed uint64) string { return withKeys("GITHUB_TOKEN={{GITHUB_PAT}}\n", seed) }

// library is a repository that is not an agent.
func library(t testing.TB) *gittest.Repo {
	t.Helper()
	r := gittest.New(t)
	r.Write("README.md", "# sums\n\nAdds numbers together.\n")
	r.Write("sums.py", "def add(a, b):\n    return a + b\n")
	r.Commit()
	return r
}
