package secrets

import (
	"iter"
	"strings"
)

const (
	// shortestToken is the length of the shortest keys and generated passwords in common use.
	shortestToken = 16
	// longestToken is above any key, and below most embedded images.
	longestToken = 4096
	// reach is how far before a token a rule's keyword may start.
	reach = 64
	// keywordDepth is how far into a token a keyword may start.
	keywordDepth = 192
)

// class is the kind of a character. Those of class other cannot be part of a token.
type class uint8

const (
	other class = iota
	separator
	digit
	lower
	upper
)

var classes = func() (table [256]class) {
	for kind, characters := range map[class]string{
		separator: "_-+/.~", digit: "0123456789", lower: "abcdefghijklmnopqrstuvwxyz", upper: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
	} {
		for _, c := range []byte(characters) {
			table[c] = kind
		}
	}
	return table
}()

// token is a stretch of text that may be a credential, or the random part of one.
type token struct {
	text       string
	start, end int
}

func (t token) String() string { return t.text[t.start:t.end] }

// before returns up to n bytes that come before the token, and after up to n that follow it.
func (t token) before(n int) string { return t.text[max(0, t.start-n):t.start] }
func (t token) after(n int) string  { return t.text[t.end:min(len(t.text), t.end+n)] }

// tokens yields the tokens of text. It reads one byte in several: a place where
// a token would have to be is tried from its far end, and most fail at once.
func tokens(text string) iter.Seq[token] {
	return func(yield func(token) bool) {
		for start := 0; start+shortestToken <= len(text); {
			at := start + shortestToken - 1
			for at >= start && classes[text[at]] != other {
				at--
			}
			if at >= start {
				start = at + 1
				continue
			}
			end := start + shortestToken
			for end < len(text) && classes[text[end]] != other {
				end++
			}
			if end-start <= longestToken && irregular(text[start:end]) && !yield(trimmed(text, start, end)) {
				return
			}
			start = end + 1
		}
	}
}

// trimmed leaves out an escaped line break before a token, the dash of ${NAME:-default}
// and a full stop after it, and takes in base64's padding.
func trimmed(text string, start, end int) token {
	if start > 0 && (text[start-1] == '\\' && strings.IndexByte("nrt", text[start]) >= 0 || text[start-1:start+1] == ":-") {
		start++
	}
	for text[end-1] == '.' {
		end--
	}
	for padding := 0; padding < 2 && end < len(text) && text[end] == '='; padding++ {
		end++
	}
	return token{text, start, end}
}

// irregular tells a token from a long name, path or rule of dashes. Capitals alone are how AWS writes its key ids.
func irregular(run string) bool {
	var seen uint8
	breaks, previous := 0, other
	for i := range len(run) {
		kind := classes[run[i]]
		seen |= 1 << kind
		breaks += int(breakBetween[previous][kind])
		previous = kind
	}
	if seen&(1<<lower|1<<separator) == 0 {
		return seen&(1<<upper) != 0
	}
	return breaks >= 3 && (seen&(1<<digit) != 0 || len(run) >= 32 && 8*breaks >= len(run))
}

// breakBetween is 1 for the pairs of characters that do not occur inside a word or a number.
var breakBetween = [upper + 1][upper + 1]uint8{
	digit: {lower: 1, upper: 1},
	lower: {digit: 1, upper: 1},
	upper: {digit: 1},
}

// name returns the name that the token is assigned to, in lower case and with "_" between its words.
// It is "" unless the token is the whole value, as in NAME=TOKEN, "name": "TOKEN" or get("NAME", "TOKEN").
func (t token) name() string {
	before := t.before(2 * reach)
	// Some keys start with an account's number and a colon.
	if account, ok := strings.CutSuffix(before, ":"); ok {
		if head := strings.TrimRight(account, "0123456789"); len(head) < len(account) && strings.TrimRight(head, `"'`) != head {
			before = head
		}
	}
	bare := strings.TrimRight(before, " \t\"'`\\=:>,]")
	if !strings.ContainsAny(before[len(bare):], "=:,") {
		return ""
	}
	start := len(bare)
	for start > 0 && classes[bare[start-1]] != other {
		start--
	}
	return strings.ReplaceAll(strings.ToLower(bare[start:]), "-", "_")
}
