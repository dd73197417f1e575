package checks

import (
	"fmt"
	"slices"

	"github.com/stripes/stripes/internal/agent"
	"github.com/stripes/stripes/internal/agent/flow"
	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

// doubted withdraws a safety behaviour that would pass, if the agent imports a file of which nothing could be read.
func (s *Subject) doubted(d scoring.Definition, c report.Capability) report.Capability {
	i := slices.IndexFunc(s.Agent.Unread, func(u flow.Unread) bool { return u.Needed })
	if i < 0 || !d.Behaviour || !d.Clears(c) {
		return c
	}
	file := s.Agent.Unread[i]
	r := unassessed("The agent imports `%s`, which could not be read.", file.Path).at(file.Location).fix("Commit the file's source, or mend its syntax.")
	r.ID = c.ID
	return report.Capability(r)
}

func unreadNotes(a *agent.Agent) []report.Note {
	var notes []report.Note
	for _, file := range a.Unread {
		notes = append(notes, report.Note{
			Kind: "unparsed", Path: file.Path, Line: file.Line, Message: fmt.Sprintf("`%s` could not be parsed whole.", file.Path),
		})
	}
	return notes
}
