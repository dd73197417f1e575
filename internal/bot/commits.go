package bot

import (
	"context"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/stripes/stripes/internal/assess"
	"github.com/stripes/stripes/internal/tree"
)

const fetchTimeout = 10 * time.Minute

// gather finds the commits that the event is about, and a repository that holds them whole.
//
// A pull request is compared with its merge base, so that it answers for its own changes only,
// and is governed by the policy at the tip of its base branch, so that an old branch escapes no newer one.
//
// The checkout is used if it has all that. If not, as at the default depth of 1, they are fetched into
// scratch: the checkout is left as it was, and no archive is read, since export-ignore can hide files from one.
func (s *session) gather(ctx context.Context, scratch string) (assess.Request, error) {
	checkout := tree.Git{Dir: s.workspace}
	if usable(ctx, checkout, s.subject.Branch != "") {
		if req, err := s.locate(ctx, checkout); err == nil {
			return req, nil
		}
	}

	own := s.authorised(scratch)
	if _, err := own.Run(ctx, "init", "--bare", "--quiet"); err != nil {
		return assess.Request{}, err
	}
	req := assess.Request{Dir: scratch, Rev: s.subject.Head, Base: s.subject.Base}
	if branch := s.subject.Branch; branch != "" {
		var err error
		if req.Base, req.PolicyRev, err = s.client.MergeBase(ctx, branch, req.Rev); err != nil {
			s.warn(fmt.Errorf("fetching the whole history, as the API gave no merge base: %w", err))
			if err := s.fetch(ctx, own, s.home, req.Rev, "+refs/heads/"+branch+":"+tracking(branch)); err != nil {
				return req, err
			}
			return s.locate(ctx, own)
		}
	}
	commits := slices.DeleteFunc([]string{req.Rev, req.Base, req.PolicyRev}, func(id string) bool { return id == "" })
	return req, s.fetch(ctx, own, append([]string{"--depth=1", s.home}, slices.Compact(commits)...)...)
}

func tracking(branch string) string { return "refs/remotes/origin/" + branch }

// usable reports whether git is at the root of a repository that lacks no content, nor history if that is needed.
func usable(ctx context.Context, git tree.Git, needsHistory bool) bool {
	out, err := git.Run(ctx, "rev-parse", "--is-shallow-repository", "--show-prefix")
	shallow, prefix, _ := strings.Cut(strings.TrimSpace(string(out)), "\n")
	if err != nil || prefix != "" || needsHistory && shallow != "false" {
		return false
	}
	partial, _ := git.Run(ctx, "config", "--get-regexp", `^remote\..*\.promisor$`)
	return len(partial) == 0
}

// locate finds the commits in a repository that has their history.
func (s *session) locate(ctx context.Context, git tree.Git) (req assess.Request, err error) {
	req.Dir = git.Dir
	if req.Rev, err = git.Resolve(ctx, s.subject.Head); err != nil {
		return req, err
	}
	if s.subject.Base != "" {
		req.Base, err = git.Resolve(ctx, s.subject.Base)
	}
	if s.subject.Branch == "" {
		return req, err
	}
	if req.PolicyRev, err = git.Resolve(ctx, tracking(s.subject.Branch)); err != nil {
		return req, err
	}
	out, err := git.Run(ctx, "merge-base", req.PolicyRev, req.Rev)
	if err != nil {
		return req, fmt.Errorf("the head shares no history with %s: %w", s.subject.Branch, err)
	}
	req.Base = strings.TrimSpace(string(out))
	return req, nil
}

// authorised runs git in dir with the token, which goes to GitHub's own address alone and into no file or argument.
func (s *session) authorised(dir string) tree.Git {
	scheme, _, _ := strings.Cut(s.server, ":")
	git := tree.Git{Dir: dir, Protocols: []string{scheme}}
	if s.token != "" {
		git.Env = []string{
			"GIT_CONFIG_COUNT=1",
			"GIT_CONFIG_KEY_0=http." + s.server + "/.extraHeader",
			"GIT_CONFIG_VALUE_0=Authorization: Basic " + base64.StdEncoding.EncodeToString([]byte("x-access-token:"+s.token)),
		}
	}
	return git
}

func (s *session) fetch(ctx context.Context, git tree.Git, args ...string) error {
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	if _, err := git.Run(ctx, append([]string{"fetch", "--quiet", "--no-tags"}, args...)...); err != nil {
		return fmt.Errorf("cannot fetch the commits to assess (the token needs contents: read): %w", err)
	}
	return nil
}
