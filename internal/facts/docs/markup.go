package docs

import (
	"regexp"
	"slices"
	"strings"
)

// The other markups are rewritten as Markdown line for line, so that each line keeps its number.

var (
	directive = regexp.MustCompile(`^\s*\.\.(?:\s+([\w-]+)::\s*(.*)|\s.*|$)`)
	option    = regexp.MustCompile(`^\s+:[\w-]+:`)
	rstLink   = regexp.MustCompile("`([^`<]+?)\\s*<([^`>]+)>`__?")
	// notices are the directives whose body is prose, and listings those whose body is code.
	notices  = []string{"note", "warning", "important", "caution", "danger", "attention", "tip", "hint", "admonition"}
	listings = []string{"code", "code-block", "sourcecode", "parsed-literal", "prompt"}
)

func fromRST(text string) string {
	lines := strings.Split(text, "\n")
	var ranks []byte
	for i := 0; i < len(lines); i++ {
		line := lines[i]
		switch m := directive.FindStringSubmatch(line); {
		case m != nil:
			body := indented(lines, i)
			lines[i] = ""
			switch {
			case slices.Contains(listings, m[1]):
				fence(lines[i:i+1+len(body)], m[2])
			case slices.Contains(notices, m[1]):
				lines[i] = m[2]
				for j := range body {
					body[j] = strings.TrimSpace(body[j])
				}
			default:
				clear(body)
			}
			i += len(body)
		case isRule(line):
			lines[i] = ""
			if i > 0 && strings.TrimSpace(lines[i-1]) != "" {
				if !slices.Contains(ranks, line[0]) {
					ranks = append(ranks, line[0])
				}
				lines[i-1] = strings.Repeat("#", min(6, 1+slices.Index(ranks, line[0]))) + " " + strings.TrimSpace(lines[i-1])
			}
		case strings.HasSuffix(strings.TrimSpace(line), "::"):
			body := indented(lines, i)
			if len(body) > 1 && strings.TrimSpace(body[0]) == "" {
				fence(body, "")
			}
			i += len(body)
		default:
			lines[i] = rstLink.ReplaceAllString(line, "[$1]($2)")
		}
	}
	return strings.Join(lines, "\n")
}

// isRule reports whether a line is the rule under, or over, a heading.
func isRule(line string) bool {
	line = strings.TrimRight(line, " \t")
	return len(line) >= 3 && strings.ContainsAny(line[:1], `=-~^"'*#+_`) && strings.Trim(line, line[:1]) == ""
}

// indented returns the lines after lines[i] that are blank or indented further than it.
func indented(lines []string, i int) []string {
	depth := func(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
	end := i + 1
	for end < len(lines) && (strings.TrimSpace(lines[end]) == "" || depth(lines[end]) > depth(lines[i])) {
		end++
	}
	return lines[i+1 : end]
}

// fence makes a code block of lines, whose first is blank and whose last is, except at the end of the text.
func fence(lines []string, language string) {
	for j := 1; j < len(lines) && option.MatchString(lines[j]); j++ {
		lines[j] = ""
	}
	lines[0] = "```" + language
	if last := len(lines) - 1; last > 0 && strings.TrimSpace(lines[last]) == "" {
		lines[last] = "```"
	}
}

func fromAsciiDoc(text string) string {
	lines := strings.Split(text, "\n")
	language, inCode := "", false
	for i, line := range lines {
		title := strings.TrimLeft(line, "=")
		switch {
		case strings.HasPrefix(line, "----") || strings.HasPrefix(line, "...."):
			lines[i], language, inCode = "```"+language, "", !inCode
		case inCode:
		case title != line && strings.HasPrefix(title, " "):
			lines[i] = strings.Repeat("#", len(line)-len(title)) + title
		case strings.HasPrefix(line, "[source,"):
			lines[i], language = "", strings.Trim(line[len("[source,"):], "] ")
		case strings.HasPrefix(line, ":") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "image:"):
			lines[i] = ""
		}
	}
	return strings.Join(lines, "\n")
}
