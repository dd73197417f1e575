package project

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/facts/recipe"
	"github.com/stripes/stripes/internal/facts/shell"
)

// maxSteps bounds the expansion of scripts that call one another.
const maxSteps = 2000

// Expand returns the commands that a script runs when started in dir, and those of the tasks and
// shell scripts that it calls. Each has its Dir from the tree's root, and the Line of its caller in script.
func (p *Project) Expand(dir, script string) []shell.Command {
	commands := shell.Split(script)
	for i := range commands {
		commands[i].Dir = path.Join(dir, commands[i].Dir)
	}
	return p.expand(commands...)
}

func (p *Project) expand(commands ...shell.Command) []shell.Command {
	e := expansion{p: p, seen: map[task]bool{}}
	for _, c := range commands {
		e.add(c)
	}
	return e.commands
}

// task is a script, and the folder in which it runs.
type task struct{ dir, script string }

type expansion struct {
	p        *Project
	seen     map[task]bool
	commands []shell.Command
}

func (e *expansion) add(c shell.Command) {
	e.commands = append(e.commands, c)
	for _, t := range e.p.called(c) {
		if e.seen[t] || len(e.commands) > maxSteps {
			continue
		}
		e.seen[t] = true
		for _, inner := range shell.Split(t.script) {
			inner.Dir, inner.Line = path.Join(t.dir, inner.Dir), c.Line
			inner.Tolerated = inner.Tolerated || c.Tolerated
			inner.Piped = inner.Piped && !strings.Contains(t.script, "pipefail") || c.Piped
			inner.Env = slices.Concat(c.Env, inner.Env)
			e.add(inner)
		}
	}
}

// called returns the scripts that a command runs by name.
func (p *Project) called(c shell.Command) []task {
	c, wrapped := c.Unwrap()
	switch c.Program() {
	case "npm", "pnpm", "yarn", "bun", "deno", "turbo", "composer", "poe":
		return p.manifestTasks(c)
	case "make", "just", "task", "tox", "nox":
		return slices.Concat(p.recipes(c), p.manifestTasks(c))
	}
	if l, ok := c.Launches(); ok && strings.HasSuffix(l.Path, ".sh") {
		if text, ok := p.Text(path.Join(c.Dir, l.Path)); ok {
			return []task{{c.Dir, text}}
		}
	}
	if wrapped {
		return p.namedTasks(c.Dir, c.Words[0], c.Words[1:])
	}
	return nil
}

// manifestTasks follows "npm run NAME" and its like.
func (p *Project) manifestTasks(c shell.Command) []task {
	folders, members := []string{"--prefix", "-C", "--cwd", "--dir"}, []string{"-w", "--workspace", "--filter", "-F"}
	operands := c.Operands(slices.Concat(folders, members)...)
	member, inMember := c.Option(members...)
	if len(operands) > 2 && operands[0] == "workspace" {
		member, inMember, operands = operands[1], true, operands[2:]
	}
	if len(operands) > 1 && slices.Contains([]string{"run", "run-script", "task"}, operands[0]) {
		operands = operands[1:]
	}
	if len(operands) == 0 {
		return nil
	}
	args := c.Words[slices.Index(c.Words, operands[0])+1:]
	dir, _ := c.Option(folders...)
	everywhere := c.Program() == "turbo" || slices.ContainsFunc(c.Words, func(w string) bool {
		return w == "-r" || w == "--recursive" || w == "--workspaces"
	})
	if !inMember && !everywhere {
		return p.namedTasks(path.Join(c.Dir, dir), operands[0], args)
	}
	dirs := map[string]bool{}
	for _, m := range p.Manifests() {
		if here := path.Dir(m.Path); !inMember || m.Name == member || here == path.Join(c.Dir, member) {
			dirs[here] = true
		}
	}
	var tasks []task
	for _, dir := range slices.Sorted(maps.Keys(dirs)) {
		tasks = append(tasks, p.namedTasks(dir, operands[0], nil)...)
	}
	return tasks
}

func (p *Project) namedTasks(dir, name string, args []string) []task {
	var tasks []task
	for _, m := range p.ManifestsIn(dir) {
		if script, ok := m.Scripts[name]; ok {
			tasks = append(tasks, task{dir, script + " " + strings.Join(args, " ")})
		}
	}
	return tasks
}

// recipes follows make, just, task, tox and nox.
func (p *Project) recipes(c shell.Command) []task {
	runner := recipe.Runners[c.Program()]
	folder, _ := c.Option("-C", "--directory")
	dir := path.Join(c.Dir, folder)
	for _, name := range runner.Files {
		var tasks []task
		for _, script := range p.Facts.Recipes(c.Program(), path.Join(dir, name)).Scripts(runner.Wanted(c)) {
			tasks = append(tasks, task{dir, script})
		}
		if len(tasks) > 0 {
			return tasks
		}
	}
	return nil
}
