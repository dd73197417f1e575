package githubtest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	"github.com/stripes/stripes/internal/gittest"
)

// Job is what a runner prepares for a step: a checkout, an event, and files for the step to write.
type Job struct {
	// Workspace is the checkout, at depth 1.
	Workspace *gittest.Repo
	// Files is the folder that holds the event, the outputs and the step summary.
	Files string
	// Env is the step's environment, with the token as its one input.
	Env map[string]string

	server *Server
}

// PullRequest opens a pull request of the commit head into branch. As on GitHub,
// the checkout is the test merge alone, and the payload's base.sha is left stale.
func (s *Server) PullRequest(branch, head string) *Job {
	s.t.Helper()
	s.Origin.Git("update-ref", "refs/pull/2/head", head)
	s.Origin.Git("checkout", "--quiet", "--detach", branch)
	s.Origin.Git("merge", "--quiet", "--no-ff", "--strategy-option=theirs", "--message", "test merge", head)
	s.Origin.Git("update-ref", "refs/pull/2/merge", "HEAD")
	return s.job("pull_request", "refs/pull/2/merge", map[string]string{"pull_request.head.sha": head, "pull_request.base.ref": branch})
}

// Push is a push that left branch as it now is.
func (s *Server) Push(branch string) *Job {
	s.t.Helper()
	return s.job("push", branch, map[string]string{"ref": "refs/heads/" + branch, "after": s.Origin.Git("rev-parse", branch)})
}

// MergeGroup puts the commit head in the merge queue, on top of base.
func (s *Server) MergeGroup(base, head string) *Job {
	s.t.Helper()
	const ref = "refs/heads/gh-readonly-queue/main/pr-2"
	s.Origin.Git("update-ref", ref, head)
	return s.job("merge_group", ref, map[string]string{"merge_group.head_sha": head, "merge_group.base_sha": base})
}

func (s *Server) job(event, ref string, values map[string]string) *Job {
	s.t.Helper()
	j := &Job{Workspace: gittest.New(s.t), Files: s.t.TempDir(), server: s}
	j.Workspace.Git("fetch", "--quiet", "--depth=1", "file://"+s.Origin.Dir, ref)
	j.Workspace.Git("checkout", "--quiet", "--detach", "FETCH_HEAD")
	j.Env = map[string]string{
		"GITHUB_ACTIONS": "true", "GITHUB_EVENT_NAME": event, "GITHUB_REPOSITORY": Repository,
		"GITHUB_SERVER_URL": s.URL, "GITHUB_API_URL": s.URL + apiPath,
		"GITHUB_SHA": j.Workspace.Git("rev-parse", "HEAD"), "GITHUB_WORKSPACE": j.Workspace.Dir, "INPUT_TOKEN": Token,
	}
	payload := s.load(event)
	for key, value := range values {
		payload = s.set(payload, strings.Split(key, "."), value)
	}
	for variable, content := range map[string][]byte{"GITHUB_EVENT_PATH": payload, "GITHUB_OUTPUT": nil, "GITHUB_STEP_SUMMARY": nil} {
		j.Env[variable] = filepath.Join(j.Files, strings.ToLower(variable))
		s.must(os.WriteFile(j.Env[variable], content, 0o600))
	}
	return j
}

// set replaces one string of a JSON document.
func (s *Server) set(document json.RawMessage, key []string, value string) json.RawMessage {
	out, err := json.Marshal(value)
	if len(key) > 0 {
		var object map[string]json.RawMessage
		s.must(json.Unmarshal(document, &object))
		object[key[0]] = s.set(object[key[0]], key[1:], value)
		out, err = json.Marshal(object)
	}
	s.must(err)
	return out
}

func (s *Server) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// FetchAll makes the checkout what fetch-depth: 0 gives.
func (j *Job) FetchAll() {
	j.Workspace.Git("fetch", "--quiet", "--unshallow", "file://"+j.server.Origin.Dir, "+refs/heads/*:refs/remotes/origin/*", j.Env["GITHUB_SHA"])
}

// Summary is the step summary.
func (j *Job) Summary() string { return j.read("GITHUB_STEP_SUMMARY") }

// Outputs are the step's outputs, each of which must be one line.
func (j *Job) Outputs() map[string]string {
	outputs := map[string]string{}
	lines := strings.Split(j.read("GITHUB_OUTPUT"), "\n")
	for ; len(lines) >= 3; lines = lines[3:] {
		name, delimiter, _ := strings.Cut(lines[0], "<<")
		if lines[2] != delimiter {
			j.server.t.Errorf("the output %s is not one line", name)
		}
		outputs[name] = lines[1]
	}
	return outputs
}

func (j *Job) read(variable string) string {
	content, err := os.ReadFile(j.Env[variable])
	j.server.must(err)
	return string(content)
}
