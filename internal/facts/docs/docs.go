// Package docs reads a document as a list of blocks in their sections, whatever its markup and its language.
package docs

import (
	"path"
	"slices"
	"strings"
)

// Kind is what a block is.
type Kind uint8

// The kinds of block.
const (
	Paragraph Kind = iota
	Heading
	// Item is one item of a list.
	Item
	// Row is one row of a table, with " | " between its cells.
	Row
	Code
)

// Doc is one document.
type Doc struct{ Blocks []Block }

// Block is one stretch of a document. Comments, badges and images are in none.
type Block struct {
	Kind Kind
	// Line is where the block starts. For code that is its first line, not its fence.
	Line int
	// Text is without markup. It keeps its line breaks.
	Text string
	// Language is what a code block says that it is, in lower case.
	Language string
	// Spans are the pieces of Text that are marked as code, and Links the addresses that it links to.
	Spans, Links []string
	// Linked is how many bytes of Text are the text of links.
	Linked int
	// Slanted is how many are in italics.
	Slanted int
	// Section is the innermost section that holds the block. A heading is in its own.
	Section *Section

	level int
	words Words
}

// Section is a heading and what stands under it.
type Section struct {
	// Heading is empty before a document's first heading.
	Heading Words
	Line    int
	// Parent is nil for the outermost sections.
	Parent *Section
	// Title marks the start of the document: the text before any heading, and the first heading if it outranks all others.
	Title bool

	level int
}

// MaxSize is how much of a document is read. The longest READMEs have a third of it.
const MaxSize = 1 << 20

var extensions = []string{".md", ".markdown", ".mdx", ".rst", ".adoc", ".asciidoc", ".txt", ".text", ""}

// Supports reports whether the file at name may be a document.
func Supports(name string) bool { return slices.Contains(extensions, strings.ToLower(path.Ext(name))) }

// Parse reads text in the markup that name's extension gives.
func Parse(name, text string) *Doc {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text[:min(len(text), MaxSize)])
	switch strings.ToLower(path.Ext(name)) {
	case ".md", ".markdown", ".mdx":
	case ".adoc", ".asciidoc":
		text = fromAsciiDoc(text)
	default:
		// Plain text follows the habits that reStructuredText was made from.
		text = fromRST(text)
	}
	d := &Doc{Blocks: markdown(withoutFrontMatter(text))}
	d.nest()
	return d
}

func withoutFrontMatter(text string) string {
	if !strings.HasPrefix(text, "---\n") {
		return text
	}
	matter, rest, ok := strings.Cut(text, "\n---\n")
	if !ok || strings.Contains(matter, "\n\n") {
		return text
	}
	return strings.Repeat("\n", strings.Count(matter, "\n")+2) + rest
}

// nest puts each block in its section.
func (d *Doc) nest() {
	section, first := &Section{Line: 1, Title: true}, true
	for i := range d.Blocks {
		b := &d.Blocks[i]
		if b.Kind != Code {
			b.words = WordsOf(b.Text)
		}
		if b.Kind == Heading {
			parent := section
			for parent != nil && (parent.level >= b.level || parent.Title) {
				parent = parent.Parent
			}
			title := first && (b.level == 1 || !slices.ContainsFunc(d.Blocks[i+1:], func(later Block) bool {
				return later.Kind == Heading && later.level <= b.level
			}))
			section, first = &Section{Heading: b.words, Line: b.Line, Parent: parent, Title: title, level: b.level}, false
		}
		b.Section = section
	}
}

// Words returns the words of a block that is not code.
func (b Block) Words() Words { return b.words }

// Prose reports whether the block is running text.
func (b Block) Prose() bool { return b.Kind == Paragraph || b.Kind == Item }

// Under returns the innermost section, at or above s, whose heading is on a topic, or nil.
func (s *Section) Under(topic Topic) *Section {
	for s != nil && !s.Heading.Has(topic) {
		s = s.Parent
	}
	return s
}
