// Package bot is what the Action does on a GitHub event.
package bot

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/sethvargo/go-githubactions"

	"github.com/stripes/stripes/comment"
	"github.com/stripes/stripes/internal/assess"
	"github.com/stripes/stripes/report"
)

// Run handles the event of the workflow that it runs in, and reports whether the gate holds.
// An error means that there is no verdict. Failing to publish one is a warning, and changes nothing.
func Run(ctx context.Context, action *githubactions.Action) (passed bool, err error) {
	s, err := begin(action)
	if err != nil {
		return false, err
	}
	r, err := s.assess(ctx)
	if err != nil {
		action.Errorf("%s", comment.Line(err.Error()))
		s.setOutput("passed", "false")
		s.publish(ctx, comment.Incomplete(err))
		return false, err
	}
	action.Infof("%s", strings.TrimSuffix(comment.Terminal(r), "\n"))
	s.setOutputs(r)
	s.publish(ctx, comment.CheckRun(r, comment.Links{Files: s.home + "/blob/" + r.Commit}))
	return r.Gate.Passed, nil
}

func (s *session) assess(ctx context.Context) (*report.Report, error) {
	minimums, err := s.readInputs()
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "stripes-")
	if err != nil {
		return nil, fmt.Errorf("cannot make a scratch folder: %w", err)
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	req, err := s.gather(ctx, scratch)
	if err != nil {
		return nil, err
	}
	req.Target, req.Minimums = s.target, minimums
	return assess.Run(ctx, req)
}

func (s *session) warn(err error) { s.action.Warningf("%s", comment.Line(err.Error())) }
