package typescript

import (
	"strings"

	"github.com/stripes/stripes/internal/facts/frontend/syntax"
)

// grammarGaps turns f<typeof import("m")>() into f<("m")>(), and a re-export of types into a plain one.
var grammarGaps = strings.NewReplacer("<typeof import(", "<(", "export type *", "export *")

// parse parses source. The grammars reject a few things that are valid but mean nothing to the form,
// so a source with errors is tried again with those blanked out.
func parse(grammar *syntax.Grammar, source string) *syntax.Tree {
	tree := grammar.Parse(source)
	if tree.ErrorLine == 0 {
		return tree
	}
	text := []byte(source)
	blankAmpersands(text, tree.Root(), false)
	repaired := grammarGaps.Replace(string(text))
	if repaired == source {
		return tree
	}
	second := grammar.Parse(repaired)
	if second.ErrorLine == 0 {
		tree, second = second, tree
	}
	second.Release()
	return tree
}

// blankAmpersands removes each "&" that was rejected in JSX text or in an attribute.
func blankAmpersands(text []byte, n syntax.Node, inMarkup bool) {
	switch n.Kind() {
	case "jsx_element", "jsx_attribute":
		inMarkup = true
	case "jsx_expression":
		inMarkup = false
	case "&", "&&", "&=":
		if start, end := n.Span(); inMarkup {
			copy(text[start:end], "  ")
		}
	}
	for child := range n.Tokens {
		blankAmpersands(text, child, inMarkup)
	}
}
