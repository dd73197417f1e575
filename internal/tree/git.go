package tree

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// Git runs git in one repository, so that nothing in that repository's config or hooks starts a program.
// That holds for commands that read or write objects and refs, and for fetch and push by URL.
// Commands that pass work-tree files through filters (add, checkout, status, diff) are not covered.
type Git struct {
	// Dir is a work tree, a folder inside one, or a bare repository.
	Dir string
	// Env holds more variables, as NAME=value. Credentials belong here, never in arguments.
	Env []string
	// Protocols lists the transports that git may use, such as "https". With none it stays offline.
	Protocols []string
}

// overrides outrank the repository's config. The checkout often belongs to another user, as in a
// container; trusting it is safe because each setting that names a program is turned off here.
var overrides = []string{
	"safe.directory=*",
	"core.fsmonitor=false",
	"core.hooksPath=" + os.DevNull,
	"core.askPass=",
	"core.alternateRefsCommand=exit 0",
	"credential.helper=",
	"log.showSignature=false",
	"log.follow=false",
	"commit.gpgSign=false",
	"push.gpgSign=false",
	"fetch.recurseSubmodules=false",
	"gc.auto=0",
	"maintenance.auto=false",
}

// redirections would point git at another repository than Dir, as they do inside a hook.
var redirections = []string{
	"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY", "GIT_PREFIX",
}

// Command prepares git with args, for callers that need its pipes.
func (g Git) Command(ctx context.Context, args ...string) *exec.Cmd {
	all := []string{"-C", g.Dir, "--no-pager", "--no-replace-objects", "--no-optional-locks", "--literal-pathspecs"}
	for _, setting := range overrides {
		all = append(all, "-c", setting)
	}
	cmd := exec.CommandContext(ctx, "git", append(all, args...)...)
	inherited := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(redirections, name)
	})
	cmd.Env = slices.Concat(inherited, []string{
		"LC_ALL=C", "GIT_TERMINAL_PROMPT=0", "GIT_NO_LAZY_FETCH=1",
		"GIT_ALLOW_PROTOCOL=" + strings.Join(g.Protocols, ":"),
	}, g.Env)
	return cmd
}

// Run runs git with args and returns what it printed. An error carries git's own message.
func (g Git) Run(ctx context.Context, args ...string) ([]byte, error) {
	out, err := g.Command(ctx, args...).Output()
	var exit *exec.ExitError
	if errors.As(err, &exit) && len(exit.Stderr) > 0 {
		return out, fmt.Errorf("git %s: %s", args[0], cause(exit.Stderr))
	}
	if err != nil {
		return out, fmt.Errorf("git %s: %w", args[0], err)
	}
	return out, nil
}

// Resolve returns the id of the commit that rev names.
func (g Git) Resolve(ctx context.Context, rev string) (string, error) {
	out, err := g.Run(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", rev+"^{commit}")
	var silent *exec.ExitError
	switch {
	case errors.As(err, &silent):
		return "", fmt.Errorf("unknown revision %q in %s", rev, g.Dir)
	case err != nil:
		return "", fmt.Errorf("cannot read revision %q in %s: %w", rev, g.Dir, err)
	}
	return string(bytes.TrimSpace(out)), nil
}

// cause picks the line of git's output that says what went wrong.
func cause(stderr []byte) string {
	lines := strings.Split(strings.TrimSpace(string(stderr)), "\n")
	for _, line := range lines {
		if message, ok := strings.CutPrefix(line, "fatal: "); ok {
			return message
		}
	}
	return lines[len(lines)-1]
}
