package flow

import (
	"slices"

	"github.com/stripes/stripes/internal/facts/code"
)

// Visit says on what kinds of path the statements of a line were run.
type Visit uint8

// The kinds of path.
const (
	// ByDefault is a path that default settings allow, and Off one that they rule out.
	ByDefault Visit = 1 << iota
	Off
	// Entered is a default path from an entry point or a tool.
	Entered
)

// Course is how one file was run.
type Course struct {
	// Main means that an entry point imports the file.
	Main bool
	// Lines has a Visit for each line on which a statement starts, up to the last that was run.
	Lines []Visit
	// Tools names, for each function, the tools that run it by default.
	Tools map[*code.Func][]string
	Sites []Site
}

// Part is what a function does for the agent, itself or through the functions that it calls.
type Part uint8

// The parts.
const (
	DrivesModel Part = 1 << iota
	CallsTools
)

// Coverage says where the runs went, for a pass over the code that needs to know what is in use.
type Coverage struct {
	Courses map[string]*Course
	Parts   map[*code.Func]Part
	// Idle are the uses of APIs that default settings never lead to.
	Idle []Use
}

// visit notes that the statement at the present line is being run.
func (m *machine) visit() {
	c, line := &m.frame.file.course, max(int(m.line), 0)
	if line >= len(c.Lines) {
		c.Lines = append(c.Lines, make([]Visit, line+1-len(c.Lines))...)
	}
	if m.dormant() {
		c.Lines[line] |= Off
		return
	}
	c.Lines[line] |= ByDefault
	if m.rank == FromEntry || m.tool != nil {
		c.Lines[line] |= Entered
	}
	if m.tool == nil || m.frame.fn == nil {
		return
	}
	if c.Tools == nil {
		c.Tools = map[*code.Func][]string{}
	}
	if tools := c.Tools[m.frame.fn.def]; len(tools) == 0 || tools[len(tools)-1] != m.tool.name {
		c.Tools[m.frame.fn.def] = append(tools, m.tool.name)
	}
}

func (m *machine) coverage() Coverage {
	c := Coverage{Courses: map[string]*Course{}, Parts: map[*code.Func]Part{}}
	c.Idle = slices.DeleteFunc(m.uses(), func(u Use) bool { return !u.Dormant })
	for _, f := range m.index.own {
		course := f.course
		course.Main = f.main
		slices.SortStableFunc(course.Sites, func(a, b Site) int { return a.Line - b.Line })
		c.Courses[f.path] = &course
	}
	for def, a := range m.index.activities {
		if a.did&(calledModel|ranAgent) != 0 {
			c.Parts[def] |= DrivesModel
		}
		if a.did&calledTool != 0 {
			c.Parts[def] |= CallsTools
		}
	}
	return c
}
