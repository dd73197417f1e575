package python

import "strings"

// maxIndents is the most levels of indentation that may reach the parser. The grammar's scanner saves
// two bytes for each open level, after up to 257 other bytes, in a buffer of 1024; when that overflows,
// tree-sitter aborts the process. Python itself allows 100 levels.
const maxIndents = 380

// safePrefix cuts source before the line that brings one width of indentation too many.
// Open levels all differ in width, so the scanner cannot hold more levels than there are widths.
func safePrefix(source string) string {
	var seen [1 << 16 / 64]uint64
	widths := 0
	for rest := source; rest != ""; {
		width, content := indentation(rest)
		if word, bit := &seen[width/64], uint64(1)<<(width%64); *word&bit == 0 {
			*word |= bit
			if widths++; widths > maxIndents {
				return source[:len(source)-len(rest)]
			}
		}
		// Python allows no NUL, and the scanner would take one for the end of a comment's line.
		line, after, _ := strings.Cut(content, "\n")
		if nul := strings.IndexByte(line, 0); nul >= 0 {
			return source[:len(source)-len(content)+nul]
		}
		rest = after
	}
	return source
}

// indentation measures the start of a line as the scanner does, and returns what follows it.
func indentation(line string) (width uint16, content string) {
	const tabWidth = 8
	for i := 0; i < len(line); i++ {
		switch {
		case line[i] == ' ':
			width++
		case line[i] == '\t':
			width += tabWidth
		case line[i] == '\r', line[i] == '\f':
			width = 0
		case strings.HasPrefix(line[i:], "\\\n"):
			i++
		case strings.HasPrefix(line[i:], "\\\r\n"):
			i += 2
		default:
			return width, line[i:]
		}
	}
	return width, ""
}
