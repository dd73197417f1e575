package bot

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/stripes/stripes/comment"
	"github.com/stripes/stripes/report"
)

const (
	checkName = "Stripes"
	// reportFile is in the workspace, the one folder that later steps know by the same relative path.
	reportFile = "stripes-report.json"
	// logAnnotations is how many of one level the runner shows for a step.
	logAnnotations = 10
)

// publish shows a check in the step summary and as a check run.
// Where the token may not post one, as on a fork, its annotations go to the log.
func (s *session) publish(ctx context.Context, check comment.Check) {
	s.toRunnerFile("GITHUB_STEP_SUMMARY", func() { s.action.AddStepSummary(check.StepSummary()) })
	name := checkName
	if s.target != "" {
		name += " (" + s.target + ")"
	}
	annotated, err := s.client.PostCheck(ctx, name, s.subject.Head, check)
	if err == nil {
		return
	}
	s.warn(fmt.Errorf("%w (posting needs checks: write, which a fork's token lacks; the job's status still carries the gate)", err))
	rest := check.Annotations[annotated:]
	for _, a := range rest[:min(len(rest), logAnnotations)] {
		at := s.action.WithFieldsMap(map[string]string{"file": comment.Line(a.Path), "line": strconv.Itoa(a.Line), "title": a.Title})
		if a.Blocks {
			at.Errorf("%s", a.Message)
		} else {
			at.Warningf("%s", a.Message)
		}
	}
}

// setOutputs leaves the levels empty for what is not an agent.
func (s *session) setOutputs(r *report.Report) {
	s.setOutput("passed", strconv.FormatBool(r.Gate.Passed))
	if r.IsAgent {
		s.setOutput("stripes", strconv.Itoa(r.Stripes.Low))
		s.setOutput("ladder", strconv.Itoa(r.Ladder.Provisional))
		s.setOutput("score", strconv.FormatFloat(r.Stripes.Score, 'f', 1, 64))
		s.setOutput("binding", string(r.Stripes.Binding))
	}
	if err := writeReport(filepath.Join(s.workspace, reportFile), r); err != nil {
		s.warn(fmt.Errorf("cannot write the report: %w", err))
		return
	}
	s.setOutput("report", reportFile)
}

func (s *session) setOutput(name, value string) {
	s.toRunnerFile("GITHUB_OUTPUT", func() { s.action.SetOutput(name, value) })
}

// toRunnerFile turns into a warning the panic with which the library meets a file that it cannot write.
func (s *session) toRunnerFile(variable string, write func()) {
	if s.action.Getenv(variable) == "" {
		return
	}
	defer func() {
		if fault := recover(); fault != nil {
			s.warn(fmt.Errorf("cannot write to %s: %v", variable, fault))
		}
	}()
	write()
}

// writeReport replaces whatever has that name, since a pull request may have put a link there.
func writeReport(name string, r *report.Report) error {
	data, err := report.JSON(r)
	if err != nil {
		return err
	}
	if err := os.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.WriteFile(name, data, 0o644) // Later steps run as another user, and must read it.
}
