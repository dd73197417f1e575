// Package comment renders a report for people. It is pure, and whatever
// a repository wrote stays text in every form that it gives.
package comment

import (
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/stripes/stripes/report"
)

// joiner has no width. It parts two characters that would mean something together.
const joiner = "\u2060"

// mostRunes bounds any one text, so that a long name cannot crowd out the verdict.
const mostRunes = 1000

// Line makes text safe as one line of a terminal or a workflow's log: it cannot
// move the cursor, reorder what is shown, or be taken for a workflow command.
// Commands are parted by a space, as a comparison by locale may skip a character with no width.
func Line(text string) string {
	text = strings.ReplaceAll(printable(text), "##[", "## [")
	if strings.HasPrefix(strings.TrimSpace(text), "::") {
		text = strings.Replace(text, "::", ": :", 1)
	}
	return text
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// clip cuts text to at most that many characters.
func clip(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

// Links says where the scanned commit's files can be read. The zero Links gives plain citations.
type Links struct {
	// Files is the address of the commit's root, such as https://github.com/OWNER/NAME/blob/COMMIT.
	Files string
}

func (l Links) to(at report.Location) string {
	address := l.Files
	for part := range strings.SplitSeq(at.Path, "/") {
		address += "/" + strings.ReplaceAll(url.QueryEscape(part), "+", "%20")
	}
	if at.Line < 1 {
		return address
	}
	if slices.Contains([]string{".md", ".mdx", ".markdown", ".rst", ".adoc"}, strings.ToLower(path.Ext(at.Path))) {
		address += "?plain=1" // A rendered page has no line numbers.
	}
	return address + "#L" + strconv.Itoa(at.Line)
}

var (
	// markup matches what Markdown or HTML would act on, where a backslash stops it.
	markup = regexp.MustCompile(`[\\*_~\[\]<>&|#$!]|^[-+=]`)
	// numbered matches the start of an ordered list.
	numbered = regexp.MustCompile(`^(\d+)([.)])`)
	// magic matches up to the middle of what GitHub acts on after rendering, where no backslash
	// stops it: a mention, an address, a reference to an issue, an emoji.
	magic = regexp.MustCompile(`(?i)@|:/|www|\bgh-|#|:\b`)
)

// markdown renders a message, in which only backticks are markup. Code that cites a place links to it.
func (l Links) markdown(message string, places ...report.Location) string {
	var out strings.Builder
	parts := strings.Split(strings.TrimSpace(Line(clip(message, mostRunes))), "`")
	for i, part := range parts {
		// Whether a backtick came from the repository is unknown, so the prose is escaped as well.
		if i%2 == 0 || strings.TrimSpace(part) == "" {
			part = markup.ReplaceAllString(magic.ReplaceAllString(part, "$0"+joiner), `\$0`)
			if i == 0 {
				part = numbered.ReplaceAllString(part, `$1\$2`)
			}
			if part == "" && i > 0 && i < len(parts)-1 {
				part = joiner // Two spans that touched would merge their backticks.
			}
			out.WriteString(part)
			continue
		}
		code := "`" + part + "`"
		if at, ok := cited(parts[i-1], part, places); ok && l.Files != "" {
			code = "[" + code + "](" + l.to(at) + ")"
		}
		out.WriteString(code)
	}
	return Line(out.String()) // Markdown is printed to logs too, and what now begins the line is new.
}

// cited finds the place that code names: one of places, or any path:line after the word "at".
func cited(before, code string, places []report.Location) (report.Location, bool) {
	if k := slices.IndexFunc(places, func(at report.Location) bool { return report.Cite(at) == code }); k >= 0 {
		return places[k], true
	}
	name, number, _ := strings.Cut(code, ":")
	line, err := strconv.Atoi(number)
	return report.Location{Path: name, Line: line}, err == nil && fs.ValidPath(name) && strings.HasSuffix(before, " at ")
}

// cell renders a message inside a table, which is split at pipes before code is seen.
func (l Links) cell(message string, places ...report.Location) string {
	return l.markdown(strings.ReplaceAll(message, "|", "∣"), places...)
}

// fit cuts Markdown to that many bytes at the end of a line, and says that it did.
func fit(text string, limit int) string {
	const notice = "\n\nThe rest is cut to fit. The JSON report has all of it.\n"
	if len(text) <= limit {
		return text
	}
	text = text[:limit-len(notice)]
	return text[:max(0, strings.LastIndexByte(text, '\n'))] + notice
}
