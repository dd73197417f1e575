package manifest

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
)

// node is a value of a JSON, TOML or YAML file. Manifests let most keys be a string, a list or
// a table, so they are read by shape; what is absent is the zero node.
type node struct {
	text   string
	items  []node
	fields map[string]node
}

func decode(unmarshal func([]byte, any) error, text string) (node, error) {
	var root map[string]any
	err := unmarshal([]byte(text), &root)
	return nodeOf(root), err
}

func nodeOf(value any) node {
	var n node
	switch value := value.(type) {
	case nil:
	case map[string]any:
		n.fields = make(map[string]node, len(value))
		for key, field := range value {
			n.fields[key] = nodeOf(field)
		}
	case []any:
		for _, item := range value {
			n.items = append(n.items, nodeOf(item))
		}
	default:
		n.text = fmt.Sprint(value)
	}
	return n
}

func (n node) get(keys ...string) node {
	for _, key := range keys {
		n = n.fields[key]
	}
	return n
}

// sorted yields a table's fields in the order of their keys.
func (n node) sorted() iter.Seq2[string, node] {
	return func(yield func(string, node) bool) {
		for _, key := range slices.Sorted(maps.Keys(n.fields)) {
			if !yield(key, n.fields[key]) {
				return
			}
		}
	}
}

// texts returns every scalar at or below n.
func (n node) texts() []string {
	var all []string
	if n.text != "" {
		all = append(all, n.text)
	}
	for _, item := range n.items {
		all = append(all, item.texts()...)
	}
	for _, field := range n.sorted() {
		all = append(all, field.texts()...)
	}
	return all
}

// describe takes the keys that most formats share.
func (m *Manifest) describe(table node) {
	m.Name = cmp.Or(table.get("name").text, m.Name)
	m.Version = cmp.Or(table.get("version").text, m.Version)
	m.Description = cmp.Or(table.get("description").text, m.Description)
	for _, key := range []string{"bugs", "issue_tracker", "maintainers", "authors", "author"} {
		for _, text := range table.get(key).texts() {
			if strings.Contains(text, "@") || strings.Contains(text, "/issues") {
				m.Contact = cmp.Or(m.Contact, text)
			}
		}
	}
}

// addTable adds dependencies written as NAME = RANGE, or as NAME = {version = RANGE}.
func (m *Manifest) addTable(table node, optional bool, parse func(string) Range) {
	for name, value := range table.fields {
		r := parse(cmp.Or(value.text, value.get("version").text))
		r.fixed = r.fixed || value.get("path").text != "" || value.get("rev").text != "" || value.get("workspace").text != ""
		m.add(name, r, optional || value.get("optional").text == "true")
	}
}

func (m *Manifest) addScripts(table node) {
	for name, script := range table.fields {
		m.Scripts[name] = strings.Join(script.texts(), "\n")
	}
}
