// Package agent links the facts of many files into the agent that they describe.
package agent

import (
	"github.com/stripes/stripes/internal/facts/code"
	"github.com/stripes/stripes/report"
)

// Source is a repository, as far as linking needs it. Paths are from the repository's root.
type Source interface {
	// Paths lists every file, sorted.
	Paths() []string
	// Own lists the source files that are the agent: those under the target that are shipped,
	// or, if nothing is shipped, its examples. Other files count only when these import them.
	Own() []string
	// Code returns a source file's form, or nil if it has none. It is safe for concurrent use.
	Code(path string) *code.File
	// Text returns a file's text.
	Text(path string) (string, bool)
	// Version returns the version of a dependency that would be installed for the file at path,
	// or "" if that is the newest one. declared is false if no manifest names the package.
	Version(path, pkg string) (version string, declared bool)
	// Entries lists the ways to start the program that manifests, Dockerfiles and the README give.
	Entries() []Entry
}

// Entry is a way to start the program.
type Entry struct {
	// Path is a file, or else Module is a dotted Python module.
	Path, Module string
	// Symbol is the function or object in it, if one is named.
	Symbol string
}

// Agent is what the code does under its default settings.
type Agent struct {
	// Found is false when the code neither drives a model nor serves tools to one.
	Found bool
	// Where shows that it is an agent.
	Where []report.Location
}

// Link reads the agent out of src.
func Link(src Source) *Agent { return &Agent{} }
