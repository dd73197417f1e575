package assess

import (
	"context"
	"fmt"
	"strings"

	"github.com/stripes/stripes/internal/facts"
	"github.com/stripes/stripes/internal/gate"
	"github.com/stripes/stripes/internal/policy"
)

// settlePolicy finds the policy that governs the scan. With a base that is never the head's own,
// so that a change cannot loosen its gate.
func (s *scan) settlePolicy(ctx context.Context) (gate.Case, error) {
	var c gate.Case
	if s.policy, c.HeadPolicy = readPolicy(s.head); s.base == nil {
		return c, c.HeadPolicy
	}
	source := s.base
	if s.PolicyRev != "" && s.PolicyRev != s.Base {
		var err error
		if source, err = s.open(ctx, s.PolicyRev); err != nil {
			return c, fmt.Errorf("cannot read the base's policy: %w", err)
		}
	}
	// An invalid policy reads as the defaults, which judge the change that mends it and no other.
	s.policy, c.BasePolicy = readPolicy(source)
	untouched := samePolicy(s.base, s.head)
	if c.BasePolicy != nil && (c.HeadPolicy != nil || untouched && source != s.base) {
		return c, fmt.Errorf("the base's policy is invalid, and this change does not mend it: %w", c.BasePolicy)
	}
	if _, inherited := readPolicy(s.base); inherited != nil && untouched {
		c.HeadPolicy = nil // The base branch has mended it since this change began.
	}
	c.RegressionsBlock = s.policy.RegressionsBlock()
	return c, nil
}

func samePolicy(a, b *facts.Files) bool {
	before, _ := a.Text(policyPath(a))
	after, _ := b.Text(policyPath(b))
	return before == after
}

// policyPath finds the policy in any letter case, as it would be found on macOS or Windows.
func policyPath(files *facts.Files) string {
	if _, ok := files.Tree.Lookup(policy.Path); ok {
		return policy.Path
	}
	for _, f := range files.Tree.Files {
		if strings.EqualFold(f.Path, policy.Path) {
			return f.Path
		}
	}
	return ""
}

func readPolicy(files *facts.Files) (policy.Policy, error) {
	for _, note := range files.Tree.Notes {
		if strings.EqualFold(note.Path, policy.Path) || strings.EqualFold(note.Path, ".stripes") {
			return policy.Policy{}, fmt.Errorf("%s: %s", note.Path, note.Reason)
		}
	}
	name := policyPath(files)
	if name == "" {
		return policy.Policy{}, nil
	}
	text, err := files.Text(name)
	if err != nil {
		return policy.Policy{}, fmt.Errorf("%s: %w", name, err)
	}
	return policy.Parse(name, text, files.Tree.HasDir)
}
