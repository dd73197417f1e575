package checks

import (
	"path"
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/agent/words"
	"github.com/stripes/stripes/internal/facts/docs"
	"github.com/stripes/stripes/internal/project"
	"github.com/stripes/stripes/report"
)

// passage is a piece of prose, and where it is.
type passage struct {
	words docs.Words
	at    report.Location
}

// firstOn returns where the first passage on a topic is.
func firstOn(passages []passage, topic docs.Topic) report.Location {
	for _, p := range passages {
		if p.words.Has(topic) {
			return p.at
		}
	}
	return report.Location{}
}

// shortestSentence keeps a term on a line of its own from counting as a statement.
const shortestSentence = 5

// sentences returns the whole sentences of the documents' blocks that are wanted.
func sentences(documents []project.Doc, wanted func(project.Doc, docs.Block) bool) []passage {
	var found []passage
	for _, d := range documents {
		for _, b := range d.Blocks {
			if !b.Prose() && b.Kind != docs.Row || !wanted(d, b) || isTemplate(b) {
				continue
			}
			for _, sentence := range b.Sentences() {
				if words := docs.WordsOf(sentence); words.Count() >= shortestSentence && !isList(sentence) {
					found = append(found, passage{words, d.At(b)})
				}
			}
		}
	}
	return found
}

// claims are the sentences that are wanted, but for the entries of lists.
func claims(documents []project.Doc, wanted func(project.Doc, docs.Block) bool) []passage {
	return sentences(documents, func(d project.Doc, b docs.Block) bool { return !isEntry(b) && wanted(d, b) })
}

// isEntry reports whether a block is a line of a table of contents, or of a list of options.
func isEntry(b docs.Block) bool {
	return b.Kind == docs.Item && (4*b.Linked > 3*len(b.Text) || strings.HasPrefix(b.Text, "--"))
}

// essays are the places of documents that teach or propose something, and do not say how the agent is.
var essays = words.Of("blog posts tutorial tutorials design spec specs decisions adr adrs rfc rfcs proposals plans")

// pagesOn returns the READMEs, and the documents that are named for a subject.
func (s *Subject) pagesOn(stems ...string) []project.Doc {
	return slices.Concat(s.Project.Readmes(), keep(s.Project.DocsNamed(stems...), func(d project.Doc) bool { return !essays.Any(path.Dir(d.Path)) }))
}

// top is the first line of a document.
func top(d project.Doc) report.Location { return report.Location{Path: d.Path, Line: 1} }

// parts are the things that a rating adds up. One whose location has no path is missing.
type parts []struct {
	name string
	at   report.Location
}

func (ps parts) locations() []report.Location {
	var found []report.Location
	for _, p := range ps {
		if p.at.Path != "" {
			found = append(found, p.at)
		}
	}
	return found
}

func (ps parts) count() int      { return len(ps.locations()) }
func (ps parts) present() string { return ps.names(true) }
func (ps parts) missing() string { return ps.names(false) }

func (ps parts) names(present bool) string {
	var names []string
	for _, p := range ps {
		if present == (p.at.Path != "") {
			names = append(names, p.name)
		}
	}
	return inWords(names)
}

// inWords joins names as a sentence does, and counts those after the first few.
func inWords(names []string) string {
	const most = 5
	if len(names) > most {
		names = append(slices.Clone(names[:most-1]), "others")
	}
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}
