package report

import (
	"strconv"
	"strings"
)

// Quote sets text from a repository between backticks, for use in a message.
// Its own backticks become apostrophes, so that it cannot end the quotation.
func Quote(text string) string {
	return "`" + strings.ReplaceAll(text, "`", "'") + "`"
}

// Count is a number with its noun, such as "1 stripe" or "2 stripes".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Cite is "path:line", or the path alone when there is no line.
func Cite(at Location) string {
	if at.Line < 1 {
		return at.Path
	}
	return at.Path + ":" + strconv.Itoa(at.Line)
}
