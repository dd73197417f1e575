package github_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stripes/stripes/comment"
	"github.com/stripes/stripes/internal/github"
	"github.com/stripes/stripes/internal/github/githubtest"
	"github.com/stripes/stripes/internal/gittest"
	"github.com/stripes/stripes/report"
)

func connect(t *testing.T, url string) *github.Client {
	t.Helper()
	client, err := github.New(url+"/api/v3", githubtest.Repository, githubtest.Token)
	if err != nil {
		t.Fatal(err)
	}
	return client
}

func TestAnnotationsGoInBatchesOnce(t *testing.T) {
	repo := gittest.New(t)
	commit, hub := repo.Commit(), githubtest.New(t, repo)
	check := comment.Check{Title: "Title", Summary: "Summary"}
	for line := 1; line <= 120; line++ {
		check.Annotations = append(check.Annotations, comment.Annotation{Location: report.Location{Path: "a.py", Line: line}, Message: "Message"})
	}
	client := connect(t, hub.URL)
	if n, err := client.PostCheck(t.Context(), "Stripes", commit, check); n != 120 || err != nil {
		t.Fatalf("%d annotations, %v", n, err)
	}
	posted := hub.Checks()[0]
	if len(posted.Output.Annotations) != 120 || posted.Output.Annotations[119].GetStartLine() != 120 || posted.Name != "Stripes" ||
		fmt.Sprint(hub.Calls()) != "[checks/create checks/update checks/update]" {
		t.Errorf("%d annotations after %v", len(posted.Output.Annotations), hub.Calls())
	}

	hub.Refuse(githubtest.UpdateCheck, http.StatusBadGateway)
	if n, err := client.PostCheck(t.Context(), "Stripes", commit, check); n != 50 || err == nil {
		t.Errorf("%d annotations, %v; want 50 and an error", n, err)
	}
}

func TestTheTokenFollowsNoRedirectToAnotherHost(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the redirect was followed") }))
	defer other.Close()
	api := httptest.NewServer(http.RedirectHandler(other.URL, http.StatusFound))
	defer api.Close()
	if _, _, err := connect(t, api.URL).MergeBase(t.Context(), "main", "head"); err == nil {
		t.Error("no error")
	}
}

func TestAnEventWithoutItsCommitsIsAnError(t *testing.T) {
	sha := strings.Repeat("a", 40)
	for _, c := range [][2]string{
		{"pull_request", `{}`},
		{"pull_request", `{"pull_request": {"head": {"sha": "` + sha + `"}}}`},
		{"pull_request", `{"pull_request": {"head": {"sha": "--all"}, "base": {"ref": "main"}}}`},
		{"merge_group", `{"merge_group": {"head_sha": "` + sha + `"}}`},
		{"push", `{`},
	} {
		if subject, err := github.ReadEvent(c[0], []byte(c[1]), sha); err == nil {
			t.Errorf("%s gave %+v", c, subject)
		}
	}
}

func FuzzReadEvent(f *testing.F) {
	f.Add([]byte(`{"pull_request": {"head": {"sha": "` + strings.Repeat("a", 40) + `"}, "base": {"ref": "main"}}}`))
	f.Fuzz(func(t *testing.T, payload []byte) {
		if subject, err := github.ReadEvent("pull_request", payload, ""); err == nil && (subject.Branch == "" || len(subject.Head) < 40) {
			t.Fatalf("a pull request without a base: %+v", subject)
		}
	})
}
