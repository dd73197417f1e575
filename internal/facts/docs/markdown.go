package docs

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

var markdownParser = sync.OnceValue(func() parser.Parser {
	return goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()
})

// reader turns goldmark's tree into blocks.
type reader struct {
	source []byte
	// newlines holds the offset of each line break.
	newlines []int
	blocks   []Block
}

func markdown(source string) []Block {
	r := reader{source: []byte(tamed(source))}
	for i, c := range r.source {
		if c == '\n' {
			r.newlines = append(r.newlines, i)
		}
	}
	// The visitor returns no error.
	_ = ast.Walk(markdownParser().Parse(text.NewReader(r.source)), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering && r.block(n) {
			return ast.WalkSkipChildren, nil
		}
		return ast.WalkContinue, nil
	})
	return r.blocks
}

// Markdown takes time that grows with the square of a line's length, of a paragraph's, and of the depth of nesting.
// These limits are far above what prose needs; beyond them are embedded images and data.
const (
	maxLine      = 4 << 10
	maxParagraph = 16 << 10
	maxNesting   = 64
)

// tamed cuts what is over the limits, and keeps every line's number.
func tamed(source string) string {
	var out strings.Builder
	paragraph := 0
	for line := range strings.SplitSeq(source, "\n") {
		line = line[:min(len(line), maxLine)]
		if rest := strings.TrimLeft(line, " \t>-*+.)0123456789"); len(line)-len(rest) > maxNesting && strings.Count(line[:maxNesting], "-") < maxNesting {
			line = rest
		}
		if paragraph += len(line); line == "" || paragraph > maxParagraph && !strings.Contains(line, "```") {
			line, paragraph = "", 0
		}
		out.WriteString(line + "\n")
	}
	return out.String()
}

// block takes n if it is a block that holds no other.
func (r *reader) block(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.FencedCodeBlock:
		r.add(n, Block{Kind: Code, Text: string(n.Lines().Value(r.source)), Language: strings.ToLower(string(n.Language(r.source)))})
	case *ast.CodeBlock:
		r.add(n, Block{Kind: Code, Text: string(n.Lines().Value(r.source))})
	case *ast.HTMLBlock:
		source := n.Lines().Value(r.source)
		if n.HasClosure() {
			source = append(source, n.ClosureLine.Value(r.source)...)
		}
		r.html(string(source), r.line(n))
	case *ast.Heading:
		r.prose(n, Block{Kind: Heading, level: n.Level})
	case *tables.TableRow, *tables.TableHeader:
		r.prose(n, Block{Kind: Row})
	case *ast.Paragraph, *ast.TextBlock:
		if n.Parent().Kind() == ast.KindListItem {
			r.prose(n, Block{Kind: Item})
		} else {
			r.prose(n, Block{Kind: Paragraph})
		}
	default:
		return false
	}
	return true
}

func (r *reader) line(n ast.Node) int {
	for ; n != nil && n.Type() == ast.TypeBlock; n = n.FirstChild() {
		if n.Lines().Len() > 0 {
			before, _ := slices.BinarySearch(r.newlines, n.Lines().At(0).Start)
			return before + 1
		}
	}
	return 1
}

func (r *reader) add(n ast.Node, b Block) {
	if b.Line = r.line(n); strings.TrimSpace(b.Text) != "" {
		r.blocks = append(r.blocks, b)
	}
}

func (r *reader) prose(n ast.Node, b Block) {
	var out bytes.Buffer
	r.inline(n, &b, &out)
	b.Text = strings.TrimSpace(html.UnescapeString(out.String()))
	r.add(n, b)
}

// inline writes the text below parent.
func (r *reader) inline(parent ast.Node, b *Block, out *bytes.Buffer) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		start := out.Len()
		switch n := n.(type) {
		case *ast.Image:
		case *ast.Text:
			out.Write(n.Value(r.source))
			if n.SoftLineBreak() || n.HardLineBreak() {
				out.WriteByte('\n')
			}
		case *ast.AutoLink:
			b.Links = append(b.Links, string(n.URL(r.source)))
		case *ast.RawHTML:
			if link := href.FindSubmatch(n.Segments.Value(r.source)); link != nil {
				b.Links = append(b.Links, string(link[1]))
			}
		case *ast.Link:
			r.inline(n, b, out)
			b.Links, b.Linked = append(b.Links, string(n.Destination)), b.Linked+out.Len()-start
		case *ast.Emphasis:
			if r.inline(n, b, out); n.Level == 1 {
				b.Slanted += out.Len() - start
			}
		case *ast.CodeSpan:
			r.inline(n, b, out)
			b.Spans = append(b.Spans, string(out.Bytes()[start:]))
		case *tables.TableCell:
			r.inline(n, b, out)
			out.WriteString(" | ")
		default:
			r.inline(n, b, out)
		}
	}
}

var (
	tag  = regexp.MustCompile(`(?s)<!--.*?(?:-->|$)|<(/?)([a-zA-Z][a-zA-Z0-9]*)[^<>]*>`)
	href = regexp.MustCompile(`(?i)href=["']([^"']*)`)
	// blockTags start a block of their kind, and end the one before.
	blockTags = map[string]Kind{
		"p": Paragraph, "div": Paragraph, "td": Paragraph, "summary": Paragraph, "blockquote": Paragraph, "li": Item, "pre": Code,
		"h1": Heading, "h2": Heading, "h3": Heading, "h4": Heading, "script": Code, "style": Code,
	}
)

// html reads a stretch of HTML, in which many READMEs have their title and their first sentence.
func (r *reader) html(source string, line int) {
	var out strings.Builder
	b, at, inLink, codeFrom := Block{}, 0, false, 0
	write := func(piece string) {
		if rest := strings.TrimLeftFunc(piece, unicode.IsSpace); b.Line == 0 && rest != "" {
			b.Line = line + strings.Count(piece[:len(piece)-len(rest)], "\n")
		}
		if inLink {
			b.Linked += len(piece)
		}
		out.WriteString(html.UnescapeString(piece))
		line += strings.Count(piece, "\n")
	}
	flush := func() {
		if b.Text = strings.TrimSpace(out.String()); b.Text != "" {
			r.blocks = append(r.blocks, b)
		}
		b, codeFrom = Block{}, 0
		out.Reset()
	}
	for _, m := range tag.FindAllStringSubmatchIndex(source, -1) {
		write(source[at:m[0]])
		whole := source[m[0]:m[1]]
		at, line = m[1], line+strings.Count(whole, "\n")
		if m[4] < 0 {
			continue
		}
		name, opens := strings.ToLower(source[m[4]:m[5]]), m[2] == m[3]
		kind, isBlock := blockTags[name]
		switch {
		case isBlock:
			if flush(); opens {
				b.Kind, b.level = kind, int(name[len(name)-1]-'0')
			}
		case name == "a":
			if link := href.FindStringSubmatch(whole); link != nil {
				b.Links = append(b.Links, link[1])
			}
			inLink = opens
		case name == "code" && opens:
			codeFrom = out.Len()
		case name == "code":
			b.Spans = append(b.Spans, out.String()[codeFrom:])
		case name == "br":
			out.WriteByte(' ')
		}
	}
	write(source[at:])
	flush()
}
