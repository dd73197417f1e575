package bot

import (
	"cmp"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/sethvargo/go-githubactions"

	"github.com/stripes/stripes/internal/github"
	"github.com/stripes/stripes/internal/policy"
	"github.com/stripes/stripes/report"
)

// session is one run of the Action: where it runs, and on what.
type session struct {
	action  *githubactions.Action
	client  *github.Client
	subject github.Subject
	token   string
	// server is GitHub's address, and home the repository's.
	server, home string
	workspace    string
	// target is empty unless the path input names a folder below the root.
	target string
}

// begin reads what the runner provides.
func begin(action *githubactions.Action) (*session, error) {
	for _, name := range []string{"GITHUB_EVENT_NAME", "GITHUB_EVENT_PATH", "GITHUB_REPOSITORY", "GITHUB_API_URL", "GITHUB_SERVER_URL"} {
		if action.Getenv(name) == "" {
			return nil, fmt.Errorf("%s is not set: outside a GitHub workflow, use stripes scan", name)
		}
	}
	repository := action.Getenv("GITHUB_REPOSITORY")
	s := &session{
		action:    action,
		token:     action.GetInput("token"),
		server:    strings.TrimSuffix(action.Getenv("GITHUB_SERVER_URL"), "/"),
		workspace: cmp.Or(action.Getenv("GITHUB_WORKSPACE"), "."),
	}
	s.home = s.server + "/" + repository
	payload, err := os.ReadFile(action.Getenv("GITHUB_EVENT_PATH"))
	if err != nil {
		return nil, fmt.Errorf("cannot read the event: %w", err)
	}
	if s.subject, err = github.ReadEvent(action.Getenv("GITHUB_EVENT_NAME"), payload, action.Getenv("GITHUB_SHA")); err != nil {
		return nil, err
	}
	s.client, err = github.New(action.Getenv("GITHUB_API_URL"), repository, s.token)
	return s, err
}

// readInputs sets the target and returns the minimums.
func (s *session) readInputs() (report.Minimums, error) {
	folder, err := policy.Folder(s.action.GetInput("path"))
	if folder != "." {
		s.target = folder
	}
	stripes, stripesErr := s.number("min-stripes")
	ladder, ladderErr := s.number("min-ladder")
	return report.Minimums{Stripes: stripes, Ladder: ladder}, cmp.Or(err, stripesErr, ladderErr)
}

func (s *session) number(input string) (int, error) {
	value := s.action.GetInput(input)
	n, err := strconv.Atoi(cmp.Or(value, "0"))
	if err != nil {
		return 0, fmt.Errorf("the input %s is %q; it must be a whole number", input, value)
	}
	return n, nil
}
