package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/stripes/stripes/internal/gittest"
	"github.com/stripes/stripes/internal/policy"
	"github.com/stripes/stripes/report"
)

const (
	planner       = "stock-planner"
	dropsApproval = "comment-out-confirmation"
	selfPath      = ".stripes/agent.toml"
)

func TestBadInputGetsOneLineAndExit2(t *testing.T) {
	t.Parallel()
	repo, broken, badSelf := library(t), library(t), library(t)
	broken.Write(policy.Path, "[gate]\nmin-stripes = 9\n")
	broken.Commit()
	badSelf.Write(selfPath, "colour = 1\n")
	repo.Write("odd.json", `{"capabilities": [{"id": "runnable", "status": "assessed", "rating": 9, "evidence": "E2"}]}`)
	for want, args := range map[string][]string{
		"no such folder":               {"scan", filepath.Join(repo.Dir, "absent")},
		"is a file":                    {"scan", filepath.Join(repo.Dir, "sums.py")},
		`unknown revision "v9"`:        {"scan", repo.Dir, "--rev", "v9"},
		"cannot read the base":         {"scan", repo.Dir, "--base", "v9"},
		"--base is empty":              {"scan", repo.Dir, "--base", ""},
		`the target "absent"`:          {"scan", repo.Dir, "--target", "absent"},
		`the target "../up"`:           {"scan", repo.Dir, "--target", "../up"},
		"json, markdown, text":         {"scan", repo.Dir, "--format", "pdf"},
		"from 0 to 7":                  {"scan", repo.Dir, "--min-stripes", "8"},
		"unknown flag":                 {"scan", "--fast"},
		"unknown command":              {"scna"},
		"policy.toml:2: min-stripes":   {"scan", broken.Dir},
		"does not mend it":             {"scan", broken.Dir, "--base", "HEAD"},
		"agent.toml:1: unknown key":    {"scan", badSelf.Dir},
		"not a JSON report":            {"score", filepath.Join(repo.Dir, "sums.py")},
		"rating 9":                     {"score", filepath.Join(repo.Dir, "odd.json")},
		"GITHUB_EVENT_NAME is not set": {"action"},
	} {
		o := stripes(t, nil, args...)
		o.expect(t, noVerdict, want)
		if o.stdout != "" || strings.Count(o.stderr, "\n") != 1 {
			t.Errorf("%v printed more than one line:\n%s%s", args, o.stdout, o.stderr)
		}
	}
}

func TestWhatIsNotAnAgentHasNoLevel(t *testing.T) {
	t.Parallel()
	repo := library(t)
	if r := scan(t, repo.Dir); r.IsAgent || r.Stripes != nil || r.Ladder != nil || !r.Gate.Passed || len(r.Capabilities) != 40 {
		t.Errorf("got %+v", r)
	}
	stripes(t, nil, "scan", repo.Dir).expect(t, gateHolds, "Not an agent")
	stripes(t, nil, "scan", repo.Dir, "--min-ladder", "1").expect(t, gateFails, "meets no minimum")

	repo.Write("deploy.env", secretFile(1))
	for format := range formats {
		o := stripes(t, nil, "scan", repo.Dir, "--base", "HEAD", "--format", format)
		o.expect(t, gateFails, "deploy.env")
		if _, key, _ := strings.Cut(strings.TrimSpace(secretFile(1)), "_TOKEN="); strings.Contains(o.stdout+o.stderr, key[4:]) {
			t.Errorf("the %s report holds the secret", format)
		}
	}
}

func TestReportsRepeatByteForByte(t *testing.T) {
	t.Parallel()
	var repos []*gittest.Repo
	for range 2 {
		repo := gittest.From(t, baseOf(planner))
		changeNamed(t, planner, dropsApproval).apply(t, repo, ".")
		repo.Commit()
		repos = append(repos, repo)
	}
	for format := range formats {
		flags := []string{"--rev", "HEAD", "--base", "HEAD^", "--format", format}
		one := stripes(t, map[string]string{"GOMAXPROCS": "1"}, append([]string{"scan", repos[0].Dir}, flags...)...)
		two := stripes(t, map[string]string{"GOMAXPROCS": "8", "TZ": "Asia/Tokyo"}, append([]string{"scan", filepath.Join(repos[1].Dir, ".git")}, flags...)...)
		if diff := cmp.Diff(one.stdout, two.stdout); diff != "" || one.stdout == "" {
			t.Errorf("%s: %s%s", format, diff, one.stderr)
		}
	}
}

func TestScoreAgreesWithScan(t *testing.T) {
	t.Parallel()
	stored := stripes(t, nil, "scan", baseOf(planner), "--format", "json").stdout
	file := filepath.Join(t.TempDir(), "report.json")
	if err := os.WriteFile(file, []byte("\ufeff"+stored), 0o600); err != nil {
		t.Fatal(err)
	}
	var again report.Result
	if err := json.Unmarshal([]byte(stripes(t, nil, "score", file).stdout), &again); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(parseReport(t, stored).Stripes, again.Stripes); diff != "" || again.Stripes == nil {
		t.Errorf("got %+v: %s", again.Stripes, diff)
	}
}

func FuzzScore(f *testing.F) {
	f.Add([]byte(`{"capabilities": [{"id": "runnable", "status": "assessed", "rating": 2, "evidence": "E2"}]}`))
	f.Fuzz(func(t *testing.T, stored []byte) {
		if out, err := score(stored); err == nil && !json.Valid(out) {
			t.Fatalf("not JSON: %s", out)
		}
	})
}

func TestThePolicyComesFromTheBase(t *testing.T) {
	t.Parallel()
	const minimum, lenient, invalid = "[gate]\nmin-stripes = 1\n", "[gate]\nregressions = 'warn'\n", "[gate]\nspeed = 1\n"
	for name, c := range map[string]struct {
		base, head string
		leaks      bool
		flags      []string
		want       []report.ObjectionKind
	}{
		"a minimum cannot be dropped":       {base: minimum, want: []report.ObjectionKind{report.BelowMinimum}},
		"nor lowered by a flag":             {base: minimum, flags: []string{"--min-stripes", "0"}, want: []report.ObjectionKind{report.BelowMinimum}},
		"a new minimum waits for the merge": {head: minimum},
		"regressions cannot be excused":     {head: lenient, leaks: true, want: []report.ObjectionKind{report.NewViolation}},
		"nor excluded":                      {head: "exclude = ['deploy']", leaks: true, want: []report.ObjectionKind{report.NewViolation}},
		"unless the base excuses them":      {base: lenient, leaks: true},
		"as saved on Windows":               {base: "\ufeff[Gate]\r\nregressions = 'warn'\r\n", leaks: true},
		"breaking the policy always blocks": {base: lenient, head: invalid, want: []report.ObjectionKind{report.InvalidFile}},
		"mending it passes":                 {base: invalid, head: minimum},
		"by the defaults":                   {base: invalid, head: lenient, leaks: true, want: []report.ObjectionKind{report.NewViolation}},
	} {
		t.Run(name, func(t *testing.T) {
			repo := library(t)
			repo.Write(policy.Path, c.base)
			repo.Commit()
			repo.Write(policy.Path, c.head)
			if c.leaks {
				repo.Write("deploy/prod.env", secretFile(1))
			}
			if got := blockers(scan(t, repo.Dir, append(c.flags, "--base", "HEAD")...)); !slices.Equal(got, c.want) {
				t.Errorf("blocked by %v, want %v", got, c.want)
			}
		})
	}
}

func TestTheAgentsDescriptionOfItself(t *testing.T) {
	t.Parallel()
	mapping := func(name string) string { return "[shows]\nruns-bounded = ['tests/test_loop.py::" + name + "']\n" }
	for name, c := range map[string]struct {
		self, test string
		want       []report.ObjectionKind
	}{
		"test renamed":    {mapping("test_ends"), "test_ends", nil},
		"test removed":    {mapping("test_stops"), "test_stops_later", []report.ObjectionKind{report.ShowsRemoved}},
		"mapping removed": {"", "test_stops", []report.ObjectionKind{report.ShowsRemoved}},
		"file broken":     {"[shows", "test_stops", []report.ObjectionKind{report.InvalidFile}},
	} {
		t.Run(name, func(t *testing.T) {
			repo := library(t)
			repo.Write(selfPath, mapping("test_stops"))
			repo.Write("tests/test_loop.py", "def test_stops():\n    assert True\n")
			repo.Commit()
			repo.Write(selfPath, c.self)
			repo.Write("tests/test_loop.py", "def "+c.test+"():\n    assert True\n")
			if got := blockers(scan(t, repo.Dir, "--base", "HEAD")); !slices.Equal(got, c.want) {
				t.Errorf("blocked by %v, want %v", got, c.want)
			}
		})
	}
}

func monorepo(t *testing.T) *gittest.Repo {
	repo := gittest.New(t)
	repo.Copy(baseOf(planner), "agents/planner")
	repo.Copy(baseOf("invoice-clerk"), "agents/clerk")
	repo.Write(policy.Path, "[[target]]\npath = 'agents/clerk'\n[[target]]\npath = 'agents/planner'\n")
	repo.Commit()
	return repo
}

func TestTargetsAreGatedSeparately(t *testing.T) {
	t.Parallel()
	repo := monorepo(t)
	changeNamed(t, planner, dropsApproval).apply(t, repo, "agents/planner")
	r := scan(t, repo.Dir, "--base", "HEAD")
	if r.Gate.Passed || !r.IsAgent || len(r.Targets) != 2 || r.Target != "agents/planner" || r.Stripes.Low != 1 || r.Targets[0].Stripes.Low != 2 {
		t.Fatalf("the lowest of %d is %s, at %+v; gate %+v", len(r.Targets), r.Target, r.Stripes, r.Gate)
	}
	stripes(t, nil, "scan", repo.Dir, "--base", "HEAD").expect(t, gateFails, "fails for 1 of 2 targets")
	stripes(t, nil, "scan", repo.Dir, "--base", "HEAD", "--target", "./agents/clerk/").expect(t, gateHolds, "Stripes 2 → 2")
}

func TestASecretAtTheRootCountsForEachTargetAndIsReportedOnce(t *testing.T) {
	t.Parallel()
	repo := monorepo(t)
	repo.Write("prod.env", secretFile(1))
	r := scan(t, repo.Dir, "--base", "HEAD")
	if got := blockers(r); !slices.Equal(got, []report.ObjectionKind{report.NewViolation}) {
		t.Errorf("blocked by %v", got)
	}
	for _, target := range r.Targets {
		if target.Stripes == nil || target.Stripes.Low != 0 {
			t.Errorf("%s has %+v", target.Target, target.Stripes)
		}
	}
}

func TestLosingATargetIsARegression(t *testing.T) {
	t.Parallel()
	repo := monorepo(t)
	repo.Remove("agents/planner")
	repo.Write(policy.Path, "[[target]]\npath = 'agents/clerk'\n")
	if got := blockers(scan(t, repo.Dir, "--base", "HEAD")); !slices.Equal(got, []report.ObjectionKind{report.AgentLost}) {
		t.Errorf("blocked by %v", got)
	}
}

func TestOldViolationsMayMoveIntoANewTarget(t *testing.T) {
	t.Parallel()
	repo := gittest.From(t, baseOf(planner))
	changeNamed(t, planner, dropsApproval).apply(t, repo, ".")
	repo.Commit()
	repo.Write("agent/README.md", repo.Read("README.md"))
	repo.Git("mv", "planner", "agent")
	if r := scan(t, repo.Dir, "--base", "HEAD", "--target", "agent"); !r.IsAgent || !r.Gate.Passed {
		t.Errorf("agent %v, gate %+v", r.IsAgent, r.Gate)
	}
}

func TestMovingTheAgentAmongTheTestsHidesNothing(t *testing.T) {
	t.Parallel()
	repo := gittest.From(t, baseOf(planner))
	changeNamed(t, planner, dropsApproval).apply(t, repo, ".")
	repo.Write("tests/__init__.py", "")
	repo.Git("mv", "planner", "tests")
	if r := scan(t, repo.Dir, "--base", "HEAD"); r.Gate.Passed {
		t.Errorf("passed: %+v", r.Gate)
	}
}
