package practice

import (
	"strings"

	"github.com/stripes/stripes/internal/agent/words"
	"github.com/stripes/stripes/internal/facts/code"
)

var (
	configured = words.Of("config cfg settings env opts options expected")
	accessKeys = words.Of("key keys token password")
)

// optionalAuth reports whether a branch refuses callers only if a credential is set, or lets all in if none is.
func optionalAuth(n *code.If) bool {
	subject, set := n.Cond, true
	switch test := n.Cond.(type) {
	case *code.Not:
		subject, set = test.X, false
	case *code.Binary:
		if empty := literal(test.R); (test.Op == code.Eq || test.Op == code.Ne) && (isOff(test.R) || empty != nil && empty.Value == "") {
			subject, set = test.L, test.Op == code.Ne
		} else if test.Op == code.And {
			subject = test.L
		}
	}
	name := last(subject)
	if !accessKeys.Last(name) || name != strings.ToUpper(name) && !configured.Any(code.Dotted(subject)) {
		return false
	}
	if set {
		return code.Holds(turnsAway, n.Then...)
	}
	return code.Holds(leaves, n.Then...) && !code.Holds(func(n code.Node) bool {
		_, raises := n.(*code.Raise)
		return raises || turnsAway(n) || refuses(n)
	}, n.Then...)
}

func turnsAway(n code.Node) bool {
	status, ok := n.(*code.Num)
	return ok && (status.Value == 401 || status.Value == 403) || strings.Contains(strings.ToLower(last(n)), "unauthorized")
}
