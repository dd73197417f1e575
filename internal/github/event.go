package github

import (
	"encoding/json"
	"fmt"
	"regexp"

	gh "github.com/google/go-github/v62/github"
)

// Subject is the commit that an event asks about.
type Subject struct {
	// Head is assessed, and gets the check run. It is never a pull request's test merge.
	Head string
	// Branch is the branch that a pull request would merge into.
	Branch string
	// Base is the commit to compare with, when the event itself gives one that can be trusted.
	Base string
}

var isCommitID = regexp.MustCompile(`^(?:[0-9a-f]{40}|[0-9a-f]{64})$`).MatchString

// ReadEvent finds the subject of a workflow's event. sha is the commit that the workflow runs on.
func ReadEvent(name string, payload []byte, sha string) (Subject, error) {
	var event struct {
		PullRequest *gh.PullRequest `json:"pull_request"`
		MergeGroup  *gh.MergeGroup  `json:"merge_group"`
	}
	if err := json.Unmarshal(payload, &event); err != nil {
		return Subject{}, fmt.Errorf("the %s event is malformed: %w", name, err)
	}
	subject, whole := Subject{Head: sha}, true
	switch pull := event.PullRequest; {
	case pull != nil || name == "pull_request" || name == "pull_request_target":
		// The payload's base.sha can be stale, and is not the merge base.
		subject = Subject{Head: pull.GetHead().GetSHA(), Branch: pull.GetBase().GetRef()}
		whole = subject.Branch != ""
	case name == "merge_group":
		subject = Subject{Head: event.MergeGroup.GetHeadSHA(), Base: event.MergeGroup.GetBaseSHA()}
		whole = isCommitID(subject.Base)
	}
	if !whole || !isCommitID(subject.Head) {
		return Subject{}, fmt.Errorf("the %s event does not name its commits", name)
	}
	return subject, nil
}
