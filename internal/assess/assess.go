// Package assess is the pipeline from a repository to its report.
package assess

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/stripes/stripes/internal/facts"
	"github.com/stripes/stripes/internal/gate"
	"github.com/stripes/stripes/internal/policy"
	"github.com/stripes/stripes/internal/tree"
	"github.com/stripes/stripes/report"
)

// Request says what to assess.
type Request struct {
	// Dir is a folder or a git repository.
	Dir string
	// Rev is the commit to assess. Without it, Dir is read as it is on disk.
	Rev string
	// Base is the commit to compare with, if any.
	Base string
	// PolicyRev is the commit whose policy governs the comparison, if that is not Base.
	PolicyRev string
	// Target is the one folder to assess. Without it, the policy's targets are, or else the whole repository.
	Target string
	// Minimums add to the policy's.
	Minimums report.Minimums
}

// Run assesses a repository. An error means that there is no verdict.
func Run(ctx context.Context, req Request) (*report.Report, error) {
	if _, err := policy.CheckMinimums(req.Minimums); err != nil {
		return nil, err
	}
	s := &scan{Request: req}
	defer s.close()
	if err := s.openTrees(ctx); err != nil {
		return nil, err
	}
	verdict, err := s.settlePolicy(ctx)
	if err != nil {
		return nil, err
	}
	if verdict.Targets, err = s.assessTargets(ctx); err != nil {
		return nil, err
	}
	// Reads that were cut short look like missing files, so nothing found may be trusted.
	if err := ctx.Err(); err != nil {
		return nil, fmt.Errorf("the scan was stopped: %w", err)
	}

	r := &report.Report{Schema: report.SchemaVersion}
	var results []report.Result
	r.Gate, results = gate.Judge(verdict)
	r.Result = slices.MinFunc(results, byLevel)
	if len(results) > 1 {
		r.Targets = results
	}
	if req.Rev != "" {
		r.Commit = s.head.Tree.Commit
	}
	if s.base != nil {
		r.Gate.Base = s.base.Tree.Commit
	}
	return r, nil
}

// byLevel orders targets, lowest first. What is not an agent is below any that is.
func byLevel(a, b report.Result) int {
	level := func(r report.Result) []float64 {
		if !r.IsAgent {
			return nil
		}
		return []float64{float64(r.Stripes.Low), float64(r.Ladder.Provisional), r.Stripes.Score}
	}
	return cmp.Or(slices.Compare(level(a), level(b)), cmp.Compare(a.Target, b.Target))
}

// scan is one run. All its trees share one store, so a file that they have in common is parsed once.
type scan struct {
	Request
	store facts.Store
	trees []*tree.Tree
	// base is nil when there is nothing to compare with.
	head, base *facts.Files
	policy     policy.Policy
}

func (s *scan) openTrees(ctx context.Context) (err error) {
	if s.head, err = s.open(ctx, s.Rev); err != nil || s.Base == "" {
		return err
	}
	if s.base, err = s.open(ctx, s.Base); err != nil {
		return fmt.Errorf("cannot read the base: %w", err)
	}
	return nil
}

// open reads a commit, or the folder itself if rev is empty.
func (s *scan) open(ctx context.Context, rev string) (files *facts.Files, err error) {
	var t *tree.Tree
	if rev == "" {
		t, err = tree.OpenDir(ctx, s.Dir)
	} else {
		t, err = tree.OpenCommit(ctx, s.Dir, rev)
	}
	if err != nil {
		return nil, err
	}
	s.trees = append(s.trees, t)
	return s.store.Open(t), nil
}

func (s *scan) close() {
	for _, t := range s.trees {
		t.Close()
	}
}
