// Package shell splits scripts into their commands. It takes what docs and CI files hold,
// placeholders and broken quoting included, so it never fails.
package shell

import (
	"path"
	"slices"
	"strings"
)

// Command is one simple command.
type Command struct {
	// Words has quotes removed, and starts at the program: variables set before it are in Env.
	Words []string
	Env   []string
	// Line counts from 0, the script's first line.
	Line int
	// Dir is where the script's cd commands have led, from where it started.
	Dir string
	// Tolerated is true when its failure does not fail the script, as before "|| true" or after "set +e".
	Tolerated bool
	// Piped is true when its output, and without pipefail its status, goes to the next command.
	Piped bool
}

// keywords may stand before a command.
var keywords = []string{"if", "then", "elif", "else", "do", "while", "until", "!", "{", "time", "exec", "sudo", "env", "nohup", "$", "%", "❯"}

// Split returns the commands of a script, in order.
func Split(script string) []Command {
	var commands []Command
	var ends []string
	for s := (scanner{text: script}); s.at < len(s.text); {
		line := s.line
		words, end := s.command()
		c := Command{Line: line, Piped: end == "|", Tolerated: end == "&"}
		for len(words) > 0 && (slices.Contains(keywords, words[0]) || isAssignment(words[0])) {
			if isAssignment(words[0]) {
				c.Env = append(c.Env, words[0])
			}
			words = words[1:]
		}
		if c.Words = words; len(words)+len(c.Env) > 0 {
			commands, ends = append(commands, c), append(ends, end)
		}
	}
	trace(commands, ends)
	return commands
}

// trace follows the folder and the handling of failures from command to command.
func trace(commands []Command, ends []string) {
	// A script that ends by exiting with a saved status has not dropped the failure.
	fails := slices.ContainsFunc(commands, func(c Command) bool {
		return c.Program() == "exit" && !slices.Equal(c.Words[1:], []string{"0"})
	})
	dir, lenient := ".", false
	for i := range commands {
		c := &commands[i]
		c.Dir = dir
		switch {
		case c.Program() == "cd" && len(c.Words) > 1 && len(dir) < maxDir:
			dir = path.Join(dir, c.Words[1])
		case c.Program() == "set" && len(c.Words) > 1 && strings.Contains(c.Words[1], "e"):
			lenient = c.Words[1][0] == '+'
		}
		c.Tolerated = c.Tolerated || lenient && !fails && i < len(commands)-1
	}
	rescued := false
	for i := len(commands) - 1; i >= 0; i-- {
		if ends[i] != "&&" && ends[i] != "|" {
			rescued = ends[i] == "||" && !fails && i+1 < len(commands) &&
				slices.Contains([]string{"true", ":", "echo", "printf", "exit", ""}, commands[i+1].Program())
		}
		commands[i].Tolerated = commands[i].Tolerated || rescued
	}
}

// maxDir is the longest path that a file system takes.
const maxDir = 4096

// Program is the name of what the command runs, in lower case and without its folder or ".exe".
func (c Command) Program() string {
	if len(c.Words) == 0 {
		return ""
	}
	return strings.TrimSuffix(strings.ToLower(path.Base(strings.ReplaceAll(c.Words[0], `\`, "/"))), ".exe")
}

// Operands are the words after the program that are neither options nor the values of the given options.
func (c Command) Operands(valued ...string) []string {
	var operands []string
	for i := 1; i < len(c.Words); i++ {
		if slices.Contains(valued, c.Words[i]) {
			i++
		} else if !strings.HasPrefix(c.Words[i], "-") {
			operands = append(operands, c.Words[i])
		}
	}
	return operands
}

// Option returns the value of the first of the named options, written as "NAME VALUE" or "NAME=VALUE".
func (c Command) Option(names ...string) (string, bool) {
	for i, word := range c.Words {
		name, value, joined := strings.Cut(word, "=")
		switch {
		case !slices.Contains(names, name):
		case joined:
			return value, true
		case i+1 < len(c.Words):
			return c.Words[i+1], true
		}
	}
	return "", false
}

func isAssignment(word string) bool {
	name, _, ok := strings.Cut(word, "=")
	return ok && name != "" && !strings.ContainsFunc(name, func(r rune) bool {
		return r != '_' && (r < '0' || r > '9') && (r|0x20 < 'a' || r|0x20 > 'z')
	})
}

type scanner struct {
	text     string
	at, line int
}

// command reads words up to an operator or the end of the line, and returns that too.
func (s *scanner) command() (words []string, end string) {
	for s.at < len(s.text) {
		rest := s.text[s.at:]
		switch c := rest[0]; {
		case strings.HasPrefix(rest, "\\\n"), strings.HasPrefix(rest, "\\\r\n"):
			s.at += strings.IndexByte(rest, '\n') + 1
			s.line++
		case c == ' ' || c == '\t' || c == '\r':
			s.at++
		case c == '#':
			comment, _, _ := strings.Cut(rest, "\n")
			s.at += len(comment)
		case strings.HasPrefix(rest, "&&"), strings.HasPrefix(rest, "||"):
			s.at += 2
			return words, rest[:2]
		case strings.IndexByte("\n;|&()", c) >= 0 && !strings.HasPrefix(rest, "&>"):
			s.at++
			s.line += strings.Count(rest[:1], "\n")
			return words, rest[:1]
		default:
			words = append(words, s.word())
		}
	}
	return words, ""
}

// word reads one word. A quote that its line does not close is an ordinary character.
func (s *scanner) word() string {
	var word strings.Builder
	for start := s.at; s.at < len(s.text); {
		rest := s.text[s.at:]
		c := rest[0]
		redirect := c == '&' && (s.at == start || s.text[s.at-1] == '>')
		if !redirect && strings.IndexByte(" \t\r\n;|&()", c) >= 0 || strings.HasPrefix(rest, "\\\n") || strings.HasPrefix(rest, "\\\r\n") {
			break
		}
		if c == '"' || c == '\'' {
			if end := strings.IndexAny(rest[1:], rest[:1]+"\n"); end >= 0 && rest[1+end] == c {
				word.WriteString(rest[1 : 1+end])
				s.at += end + 2
				continue
			}
		}
		word.WriteByte(c)
		s.at++
	}
	return word.String()
}
