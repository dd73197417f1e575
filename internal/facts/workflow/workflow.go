// Package workflow reads the files that configure CI and commit hooks as lists of steps.
package workflow

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// System is what reads a file.
type System string

// The systems.
const (
	GitHub System = "github"
	// OtherCI is GitLab, CircleCI, Azure Pipelines and their like, which run on every push.
	OtherCI System = "ci"
	// Hooks run on a developer's machine before each commit.
	Hooks System = "hooks"
)

// Workflow is one such file.
type Workflow struct {
	System System
	// Events start it, by GitHub's names.
	Events []string
	// Filtered is true when it runs only for changes to some paths.
	Filtered bool
	Steps    []Step
}

// Step is one thing that a workflow does.
type Step struct {
	// Line is where Run starts, or else where the step does.
	Line int
	// Uses is an action, a called workflow or a hook, without its version.
	Uses string
	// Inputs holds the step's inputs and its variables, each as NAME=VALUE.
	Inputs []string
	// Run is a shell script, which starts in Dir.
	Run, Dir string
	// Condition joins the conditions of the step and of its job.
	Condition string
	// Tolerated is true when its failure does not fail the workflow.
	Tolerated bool
	// Pipefail is true when a failure before a pipe fails the script.
	Pipefail bool
}

// SystemOf returns the system that reads the file at name, or "" if none does.
func SystemOf(name string) System {
	extension := path.Ext(name)
	if extension != ".yml" && extension != ".yaml" {
		return ""
	}
	switch stem := strings.TrimSuffix(name, extension); {
	case path.Dir(name) == ".github/workflows" || strings.HasPrefix(name, ".github/") && path.Base(stem) == "action":
		return GitHub
	case slices.Contains([]string{".pre-commit-config", "lefthook", ".lefthook"}, path.Base(stem)):
		return Hooks
	case slices.Contains([]string{".gitlab-ci", ".circleci/config", "azure-pipelines", "bitbucket-pipelines", ".buildkite/pipeline", ".travis", ".drone"}, stem):
		return OtherCI
	}
	return ""
}

// Parse reads a file of one system.
func Parse(system System, text string) (*Workflow, error) {
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(text), &root); err != nil {
		return nil, err
	}
	w := &Workflow{System: system}
	if len(root.Content) == 0 {
		return w, nil
	}
	top := root.Content[0]
	if system == OtherCI {
		w.Events = []string{"push"}
	}
	if on := field(top, "on"); system == GitHub {
		w.readEvents(on)
	}
	w.walk(top, Step{Pipefail: system != GitHub})
	return w, nil
}

func (w *Workflow) readEvents(on *yaml.Node) {
	if on.Kind != yaml.MappingNode {
		w.Events = scalars(on)
		return
	}
	for i := 0; i+1 < len(on.Content); i += 2 {
		event, filters := on.Content[i].Value, on.Content[i+1]
		has := func(key string) bool { return field(filters, key).Kind != 0 }
		if event == "push" && has("tags") && !has("branches") {
			event = "release"
		}
		w.Events, w.Filtered = append(w.Events, event), w.Filtered || has("paths")
	}
}

// scriptKeys hold a script, and dataKeys hold no step although their keys may look like a step's.
var (
	scriptKeys = []string{"run", "script", "before_script", "command", "commands", "bash", "entry"}
	dataKeys   = []string{"on", "with", "env", "environment", "variables", "defaults", "strategy", "services", "outputs", "inputs"}
)

// walk collects the steps below n. outer holds what the workflow and the job set for them.
// It follows no alias downwards, so its work is bounded by the file's size.
func (w *Workflow) walk(n *yaml.Node, outer Step) {
	if n.Kind != yaml.MappingNode {
		for _, item := range n.Content {
			w.walk(item, outer)
		}
		return
	}
	step := inherit(outer, n)
	if uses := w.uses(n); uses.Value != "" {
		used := step
		used.Line = uses.Line
		used.Uses, _, _ = strings.Cut(uses.Value, "@")
		w.Steps = append(w.Steps, used)
		if strings.Contains(used.Uses, "retry") {
			// Such an action runs the command that it is given.
			w.walk(field(n, "with"), step)
		}
	}
	for i := 0; i+1 < len(n.Content); i += 2 {
		key, value := n.Content[i].Value, n.Content[i+1]
		if script := scalars(value); len(script) > 0 && slices.Contains(scriptKeys, key) {
			run := step
			run.Line, run.Run = value.Line, strings.Join(script, "\n")
			if value.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
				run.Line++
			}
			run.Pipefail = run.Pipefail || strings.Contains(run.Run, "pipefail")
			w.Steps = append(w.Steps, run)
		} else if !slices.Contains(dataKeys, key) {
			w.walk(value, step)
		}
	}
}

func (w *Workflow) uses(n *yaml.Node) *yaml.Node {
	if w.System == Hooks {
		return field(n, "id")
	}
	return field(n, "uses")
}

// inherit adds to outer what a workflow, job or step sets for all that it holds.
func inherit(outer Step, n *yaml.Node) Step {
	for _, settings := range []*yaml.Node{field(field(n, "defaults"), "run"), n} {
		outer.Dir = cmp.Or(field(settings, "working-directory").Value, outer.Dir)
		// GitHub sets pipefail only where bash is asked for by name.
		outer.Pipefail = outer.Pipefail || field(settings, "shell").Value == "bash"
	}
	for _, key := range []string{"continue-on-error", "allow_failure", "continueOnError", "soft_fail"} {
		outer.Tolerated = outer.Tolerated || strings.EqualFold(strings.Trim(field(n, key).Value, "${} "), "true")
	}
	for _, condition := range []string{field(n, "if").Value, field(n, "when").Value} {
		if condition != "" {
			outer.Condition += "(" + strings.Trim(condition, "${} \n") + ")"
		}
	}
	for _, key := range []string{"env", "variables", "with"} {
		table := field(n, key).Content
		for i := 0; i+1 < len(table); i += 2 {
			outer.Inputs = append(slices.Clip(outer.Inputs), table[i].Value+"="+table[i+1].Value)
		}
	}
	return outer
}

// Disabled reports whether the step never runs.
func (s Step) Disabled() bool { return strings.Contains(strings.ToLower(s.Condition), "(false)") }

// OnRequest reports whether the step's condition waits for a schedule, a label or a person.
func (s Step) OnRequest() bool {
	has := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(s.Condition, word) })
	}
	return has("== 'workflow_dispatch'", "== 'schedule'", "(manual)", "(contains(github.event.pull_request.labels", "github.event.label") &&
		!has("== 'push'", "== 'pull_request')", "== 'pull_request' ||")
}

// field returns the value of a key, or an empty node.
func field(n *yaml.Node, key string) *yaml.Node {
	for i := 0; n.Kind == yaml.MappingNode && i+1 < len(n.Content); i += 2 {
		if n.Content[i].Value == key {
			return cmp.Or(n.Content[i+1].Alias, n.Content[i+1])
		}
	}
	return &yaml.Node{}
}

// scalars returns a scalar, or the scalars of a list.
func scalars(n *yaml.Node) []string {
	items := []*yaml.Node{n}
	if n.Kind == yaml.SequenceNode {
		items = n.Content
	}
	var values []string
	for _, item := range items {
		if item.Kind == yaml.ScalarNode && item.Value != "" {
			values = append(values, item.Value)
		}
	}
	return values
}
