// Package githubtest is a fake GitHub for tests: the API and git over HTTP, on loopback, backed by a
// real repository. A request that GitHub's OpenAPI description or its other limits forbid fails the test.
package githubtest

import (
	"embed"
	"encoding/json"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	gh "github.com/google/go-github/v62/github"

	"github.com/stripes/stripes/internal/gittest"
	"github.com/stripes/stripes/internal/tree"
)

// The one repository, which is private, and the token that opens it. The name is that of the example payloads.
const (
	Repository = "Codertocat/Hello-World"
	Token      = "token-of-the-fake"
)

// The operations, by their ids in the description.
const (
	Compare     = "repos/compare-commits-with-basehead"
	CreateCheck = "checks/create"
	UpdateCheck = "checks/update"
	// Fetch stands for git's requests.
	Fetch = "git"
)

const apiPath = "/api/v3"

//go:embed data/*.json
var data embed.FS

// Server is the fake.
type Server struct {
	// URL is GITHUB_SERVER_URL.
	URL string
	// Origin is the repository as GitHub holds it.
	Origin *gittest.Repo

	t        testing.TB
	mu       sync.Mutex
	refusals map[string]int
	calls    []string
	checks   []gh.CreateCheckRunOptions
}

// New serves origin until the test ends.
func New(t testing.TB, origin *gittest.Repo) *Server {
	t.Helper()
	s := &Server{Origin: origin, t: t, refusals: map[string]int{}}
	description, err := openapi3.NewLoader().LoadFromData(s.load("openapi"))
	if err != nil {
		t.Fatal(err)
	}
	handlers := map[string]http.HandlerFunc{Compare: s.compare, CreateCheck: s.createCheck, UpdateCheck: s.updateCheck}
	mux := http.NewServeMux()
	for path, item := range description.Paths.Map() {
		for method, operation := range item.Operations() {
			if handlers[operation.OperationID] == nil {
				t.Fatalf("no handler for %s", operation.OperationID)
			}
			route := &routers.Route{Spec: description, Path: path, PathItem: item, Method: method, Operation: operation}
			mux.Handle(method+" "+apiPath+path, s.endpoint(route, handlers[operation.OperationID]))
		}
	}
	mux.Handle("/"+Repository+"/", s.git())
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		s.reject(w, "no such endpoint: "+r.Method+" "+r.URL.Path)
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// Refuse answers every request of an operation with that status.
func (s *Server) Refuse(operation string, status int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refusals[operation] = status
}

// Calls lists the operations so far, each once for a run of requests to git.
func (s *Server) Calls() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.calls)
}

// Checks lists the check runs, with the annotations that updates have appended.
func (s *Server) Checks() []gh.CreateCheckRunOptions {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.checks)
}

func (s *Server) load(name string) []byte {
	content, err := data.ReadFile("data/" + name + ".json")
	if err != nil {
		s.t.Fatal(err)
	}
	return content
}

// admit records a call, and answers it unless it may go on.
func (s *Server) admit(w http.ResponseWriter, operation string, authorised bool) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if operation != Fetch || len(s.calls) == 0 || s.calls[len(s.calls)-1] != Fetch {
		s.calls = append(s.calls, operation)
	}
	status := s.refusals[operation]
	if !authorised {
		status = http.StatusUnauthorized
	}
	if status != 0 {
		reply(w, status, gh.ErrorResponse{Message: http.StatusText(status)})
	}
	return status == 0
}

func (s *Server) git() http.Handler {
	program, err := exec.LookPath("git")
	if err != nil {
		s.t.Fatal(err)
	}
	backend := &cgi.Handler{
		Path: program, Args: []string{"-c", "uploadpack.allowReachableSHA1InWant=true", "http-backend"}, Root: "/" + Repository,
		Env: append([]string{"GIT_PROJECT_ROOT=" + s.Origin.Dir, "GIT_HTTP_EXPORT_ALL=1"}, gittest.Env...),
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); s.admit(w, Fetch, password == Token) {
			backend.ServeHTTP(w, r)
		}
	})
}

func (s *Server) endpoint(route *routers.Route, handle http.HandlerFunc) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		params := map[string]string{}
		for _, p := range route.Operation.Parameters {
			params[p.Value.Name] = r.PathValue(p.Value.Name)
		}
		input := &openapi3filter.RequestValidationInput{
			Request: r, PathParams: params, Route: route, Options: &openapi3filter.Options{SkipSettingDefaults: true},
		}
		switch err := openapi3filter.ValidateRequest(r.Context(), input); {
		case err != nil:
			s.reject(w, err.Error())
		case params["owner"]+"/"+params["repo"] != Repository:
			s.reject(w, "no such repository")
		case s.admit(w, route.Operation.OperationID, r.Header.Get("Authorization") == "Bearer "+Token):
			handle(w, r)
		}
	})
}

func (s *Server) reject(w http.ResponseWriter, why string) {
	s.t.Errorf("GitHub would refuse this request: %s", why)
	reply(w, http.StatusUnprocessableEntity, gh.ErrorResponse{Message: why})
}

func reply[T any](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}

func (s *Server) compare(w http.ResponseWriter, r *http.Request) {
	git := tree.Git{Dir: s.Origin.Dir}
	base, head, _ := strings.Cut(r.PathValue("basehead"), "...")
	tip, err := git.Resolve(r.Context(), base)
	var common []byte
	if err == nil {
		common, err = git.Run(r.Context(), "merge-base", tip, head)
	}
	if err != nil {
		reply(w, http.StatusNotFound, gh.ErrorResponse{Message: "Not Found"})
		return
	}
	reply(w, http.StatusOK, gh.CommitsComparison{
		BaseCommit:      &gh.RepositoryCommit{SHA: &tip},
		MergeBaseCommit: &gh.RepositoryCommit{SHA: new(strings.TrimSpace(string(common)))},
	})
}

// readCheck decodes a check run, and applies the limits that the description leaves out.
func (s *Server) readCheck(w http.ResponseWriter, r *http.Request) (run gh.CreateCheckRunOptions, ok bool) {
	if err := json.NewDecoder(r.Body).Decode(&run); err != nil || run.Output == nil {
		s.reject(w, "no output")
		return run, false
	}
	const mostBytes, mostTitle = 65535, 255
	ok = len(run.Output.GetSummary()) <= mostBytes && len(run.Output.GetText()) <= mostBytes
	for _, a := range run.Output.Annotations {
		ok = ok && utf8.RuneCountInString(a.GetTitle()) <= mostTitle && a.GetStartLine() >= 1 &&
			a.GetPath() != "" && a.GetMessage() != "" && len(a.GetMessage()) <= mostBytes
	}
	if !ok {
		s.reject(w, "the output is outside a limit")
	}
	return run, ok
}

func (s *Server) createCheck(w http.ResponseWriter, r *http.Request) {
	run, ok := s.readCheck(w, r)
	if !ok {
		return
	}
	if _, err := (tree.Git{Dir: s.Origin.Dir}).Resolve(r.Context(), run.HeadSHA); err != nil {
		s.reject(w, err.Error())
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.checks = append(s.checks, run)
	reply(w, http.StatusCreated, gh.CheckRun{ID: new(int64(len(s.checks)))})
}

func (s *Server) updateCheck(w http.ResponseWriter, r *http.Request) {
	update, ok := s.readCheck(w, r)
	if !ok {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	id, _ := strconv.Atoi(r.PathValue("check_run_id"))
	if id < 1 || id > len(s.checks) {
		s.reject(w, "no such check run")
		return
	}
	run := &s.checks[id-1]
	update.Output.Annotations = append(run.Output.Annotations, update.Output.Annotations...)
	run.Name, run.Output = update.Name, update.Output
	reply(w, http.StatusOK, gh.CheckRun{ID: new(int64(id))})
}
