// Package tomlfile reads the TOML files that people write for stripes, with errors that
// give the file, the line and the valid choices.
package tomlfile

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// Error is a mistake on one line of a file.
type Error struct {
	Path    string
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.Path, e.Line, e.Message) }

// Keys knows where the keys of a file are.
type Keys struct {
	path  string
	lines map[string]int
}

// Line returns the line of a key, given as its parts, or else of the nearest table around it.
// The tables of an array are numbered from 0, as in "retired", "0", "date".
func (k Keys) Line(key ...string) int {
	for ; len(key) > 0; key = key[:len(key)-1] {
		if line, ok := k.lines[join(key)]; ok {
			return line
		}
	}
	return 1
}

// Errorf reports a mistake at a key.
func (k Keys) Errorf(key []string, format string, args ...any) error {
	return &Error{k.path, k.Line(key...), fmt.Sprintf(format, args...)}
}

// Decode reads text, the file at path, into a struct with toml tags. An unknown key is an error.
func Decode[T any](path, text string) (T, Keys, error) {
	var value T
	err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&value)
	keys := Keys{path, index(text)}
	var unknown *toml.StrictMissingError
	var invalid *toml.DecodeError
	switch {
	case err == nil:
	case errors.As(err, &unknown):
		first := unknown.Errors[0]
		line, _ := first.Position()
		err = &Error{path, line, unknownKey(reflect.TypeFor[T](), first.Key())}
	case errors.As(err, &invalid):
		line, _ := invalid.Position()
		err = &Error{path, line, invalidValue(reflect.TypeFor[T](), invalid) + invisible(text, line)}
	default:
		err = &Error{path, 1, strings.TrimPrefix(err.Error(), "toml: ")}
	}
	return value, keys, err
}

// descend follows key through t as far as it goes, and returns the type there and what is left of key.
func descend(t reflect.Type, key []string) (reflect.Type, []string) {
	for len(key) > 0 {
		switch t.Kind() {
		case reflect.Pointer, reflect.Slice:
			t = t.Elem()
		case reflect.Map:
			t, key = t.Elem(), key[1:]
		case reflect.Struct:
			i := slices.IndexFunc(reflect.VisibleFields(t), func(f reflect.StructField) bool {
				return strings.EqualFold(f.Tag.Get("toml"), key[0])
			})
			if i < 0 {
				return t, key
			}
			t, key = reflect.VisibleFields(t)[i].Type, key[1:]
		default:
			return t, key
		}
	}
	return t, nil
}

func unknownKey(root reflect.Type, key []string) string {
	table, rest := descend(root, key)
	if len(rest) == 0 || table.Kind() != reflect.Struct {
		return fmt.Sprintf("unknown key %q", strings.Join(key, "."))
	}
	var choices []string
	for _, field := range reflect.VisibleFields(table) {
		if name := field.Tag.Get("toml"); name != "" && name != "-" {
			choices = append(choices, name)
		}
	}
	return fmt.Sprintf("unknown key %q; the choices are %s", rest[0], strings.Join(choices, ", "))
}

func invalidValue(root reflect.Type, err *toml.DecodeError) string {
	message := strings.TrimPrefix(err.Error(), "toml: ")
	t, rest := descend(root, err.Key())
	if len(err.Key()) == 0 || len(rest) > 0 || !strings.HasPrefix(message, "cannot ") {
		return message
	}
	return fmt.Sprintf("%s must be %s", strings.Join(err.Key(), "."), describe(t))
}

// invisible names a character on a line that an editor does not show, and that TOML does not take.
func invisible(text string, line int) string {
	lines := strings.Split(text, "\n")
	switch content := strings.TrimSuffix(lines[min(max(line, 1), len(lines))-1], "\r"); {
	case strings.Contains(content, "\u00a0"):
		return " (the line has a no-break space; use an ordinary one)"
	case strings.Contains(content, "\r"):
		return " (lines must end in LF or CRLF)"
	}
	return ""
}

func describe(t reflect.Type) string {
	if t == reflect.TypeFor[toml.LocalDate]() {
		return "a date, such as 2026-01-31"
	}
	switch t.Kind() {
	case reflect.Pointer:
		return describe(t.Elem())
	case reflect.Slice:
		return "a list, each item " + describe(t.Elem())
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "a string in quotes"
	case reflect.Struct, reflect.Map:
		return "a table"
	case reflect.Float64:
		return "a number"
	default:
		return "a whole number"
	}
}

func join(key []string) string { return strings.ToLower(strings.Join(key, "\x00")) }

// index finds the first line of each table and key.
func index(text string) map[string]int {
	lines, seen := map[string]int{}, map[string]int{}
	var parser unstable.Parser
	parser.Reset([]byte(text))
	var table []string
	line, offset := 1, 0
	for parser.NextExpression() {
		node := parser.Expression()
		var key []string
		if node.Kind == unstable.KeyValue {
			key = slices.Clone(table)
		}
		for parts := node.Key(); parts.Next(); {
			at := int(parts.Node().Raw.Offset)
			line, offset = line+strings.Count(text[offset:at], "\n"), at
			key = append(key, string(parts.Node().Data))
			if _, ok := lines[join(key)]; !ok {
				lines[join(key)] = line
			}
		}
		if node.Kind == unstable.ArrayTable {
			array := join(key)
			key = append(key, fmt.Sprint(seen[array]))
			seen[array]++
			lines[join(key)] = line
		}
		if node.Kind != unstable.KeyValue {
			table = key
		}
	}
	return lines
}
