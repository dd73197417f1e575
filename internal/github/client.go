// Package github is a thin client for the few calls that the bot makes.
package github

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	gh "github.com/google/go-github/v62/github"
	"golang.org/x/oauth2"

	"github.com/stripes/stripes/comment"
)

const (
	requestTimeout = 30 * time.Second
	// annotationsPerRequest is GitHub's limit. Each later request appends more.
	annotationsPerRequest = 50
	// mostAnnotations keeps a huge change to a few requests. The report has the rest.
	mostAnnotations = 5 * annotationsPerRequest
)

// Client calls the API for one repository.
type Client struct {
	api         *gh.Client
	owner, name string
}

// New returns a client for the repository OWNER/NAME. Without a token it is anonymous.
func New(apiURL, repository, token string) (*Client, error) {
	base, err := url.Parse(strings.TrimSuffix(apiURL, "/") + "/")
	if err != nil || base.Host == "" {
		return nil, fmt.Errorf("the API address %q is not a URL", apiURL)
	}
	owner, name, _ := strings.Cut(repository, "/")
	if owner == "" || name == "" {
		return nil, fmt.Errorf("the repository %q is not OWNER/NAME", repository)
	}
	client := &http.Client{Timeout: requestTimeout, CheckRedirect: stayOnHost}
	if token != "" {
		client.Transport = &oauth2.Transport{Source: oauth2.StaticTokenSource(&oauth2.Token{AccessToken: token})}
	}
	api := gh.NewClient(client)
	api.BaseURL = base // WithEnterpriseURLs would guess at a path that the runner has already given.
	return &Client{api, owner, name}, nil
}

// stayOnHost follows a redirect only within the API, since the transport adds the token to any request.
func stayOnHost(next *http.Request, via []*http.Request) error {
	if from := via[0].URL; next.URL.Scheme != from.Scheme || next.URL.Host != from.Host || len(via) > 3 {
		return http.ErrUseLastResponse
	}
	return nil
}

// MergeBase returns the commit at which head left branch, and the branch's present tip.
func (c *Client) MergeBase(ctx context.Context, branch, head string) (mergeBase, tip string, err error) {
	compared, _, err := c.api.Repositories.CompareCommits(ctx, c.owner, c.name, branch, head, &gh.ListOptions{PerPage: 1})
	if err != nil {
		return "", "", fmt.Errorf("comparing with %s: %w", branch, err)
	}
	mergeBase, tip = compared.GetMergeBaseCommit().GetSHA(), compared.GetBaseCommit().GetSHA()
	if !isCommitID(mergeBase) || !isCommitID(tip) {
		return "", "", fmt.Errorf("comparing with %s: the answer names no merge base", branch)
	}
	return mergeBase, tip, nil
}

// PostCheck creates a check run that is already complete, so that no failure can leave one pending.
// It returns how many annotations GitHub took, which on an error may be some.
func (c *Client) PostCheck(ctx context.Context, name, commit string, check comment.Check) (annotated int, err error) {
	conclusion := "failure"
	if check.Passed {
		conclusion = "success"
	}
	batches := slices.Collect(slices.Chunk(check.Annotations[:min(len(check.Annotations), mostAnnotations)], annotationsPerRequest))
	if len(batches) == 0 {
		batches = append(batches, nil)
	}
	run, _, err := c.api.Checks.CreateCheckRun(ctx, c.owner, c.name, gh.CreateCheckRunOptions{
		Name: name, HeadSHA: commit, Status: new("completed"), Conclusion: &conclusion, Output: output(check, batches[0]),
	})
	if err != nil {
		return 0, fmt.Errorf("creating the check run: %w", err)
	}
	annotated = len(batches[0])
	for _, batch := range batches[1:] {
		update := gh.UpdateCheckRunOptions{Name: name, Output: output(check, batch)}
		if _, _, err := c.api.Checks.UpdateCheckRun(ctx, c.owner, c.name, run.GetID(), update); err != nil {
			return annotated, fmt.Errorf("annotating the check run: %w", err)
		}
		annotated += len(batch)
	}
	return annotated, nil
}

func output(check comment.Check, batch []comment.Annotation) *gh.CheckRunOutput {
	out := &gh.CheckRunOutput{Title: &check.Title, Summary: &check.Summary}
	if check.Text != "" {
		out.Text = &check.Text
	}
	for _, a := range batch {
		level := "warning"
		if a.Blocks {
			level = "failure"
		}
		out.Annotations = append(out.Annotations, &gh.CheckRunAnnotation{
			Path: &a.Path, StartLine: &a.Line, EndLine: &a.Line, AnnotationLevel: &level, Title: &a.Title, Message: &a.Message,
		})
	}
	return out
}
