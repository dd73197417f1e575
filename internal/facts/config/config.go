// Package config lowers settings files to the neutral form of code, so that
// a default reads the same whether it stands in a file or in a literal.
package config

import (
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
	"go.yaml.in/yaml/v3"

	"github.com/stripes/stripes/internal/facts/code"
)

// Aliases may repeat a node without end, so a file is read up to this many nodes and this depth.
const (
	maxNodes = 50_000
	maxDepth = 64
)

// Parse returns the literal that a JSON, YAML or TOML text spells, or nil if it is malformed or of another kind.
func Parse(ext, text string) code.Node {
	switch strings.ToLower(ext) {
	case ".toml":
		return parseTOML([]byte(text))
	case ".json":
		// YAML reads JSON, but for tabs.
		return parseYAML(strings.ReplaceAll(text, "\t", " "))
	case ".yaml", ".yml":
		return parseYAML(text)
	}
	return nil
}

func parseYAML(text string) code.Node {
	var document yaml.Node
	if yaml.Unmarshal([]byte(text), &document) != nil {
		return nil
	}
	if len(document.Content) == 0 {
		return &code.Record{Pos: 1}
	}
	budget := maxNodes
	return fromYAML(document.Content[0], &budget, maxDepth)
}

func fromYAML(n *yaml.Node, budget *int, depth int) code.Node {
	at := code.Pos(n.Line) //nolint:gosec // A line number.
	if *budget--; *budget < 0 || depth == 0 {
		return &code.Opaque{Pos: at}
	}
	switch n.Kind {
	case yaml.AliasNode:
		return fromYAML(n.Alias, budget, depth-1)
	case yaml.SequenceNode:
		list := &code.List{Pos: at}
		for _, item := range n.Content {
			list.Items = append(list.Items, fromYAML(item, budget, depth-1))
		}
		return list
	case yaml.MappingNode:
		record := &code.Record{Pos: at}
		for i := 0; i+1 < len(n.Content); i += 2 {
			field := code.Field{Key: &code.Str{Pos: at, Value: n.Content[i].Value}, Value: fromYAML(n.Content[i+1], budget, depth-1)}
			if n.Content[i].Value == "<<" {
				field = code.Field{Value: &code.Spread{Pos: at, X: field.Value}}
			}
			record.Fields = append(record.Fields, field)
		}
		return record
	default:
		return scalar(at, n.Value, n.Style != 0)
	}
}

func scalar(at code.Pos, text string, quoted bool) code.Node {
	if !quoted {
		switch strings.ToLower(text) {
		case "true", "yes", "on":
			return &code.Bool{Pos: at, Value: true}
		case "false", "no", "off":
			return &code.Bool{Pos: at}
		case "null", "~", "":
			return &code.Nil{Pos: at}
		}
		if n, err := strconv.ParseFloat(strings.Replace(strings.ReplaceAll(text, "_", ""), ".inf", "inf", 1), 64); err == nil {
			return &code.Num{Pos: at, Value: n}
		}
	}
	return &code.Str{Pos: at, Value: text}
}

func parseTOML(text []byte) code.Node {
	var p unstable.Parser
	p.Reset(text)
	root := &code.Record{Pos: 1}
	table := root
	for p.NextExpression() {
		switch e := p.Expression(); e.Kind {
		case unstable.Table, unstable.ArrayTable:
			owner, key, at := descend(&p, root, e)
			if table = child(owner, key, at); e.Kind == unstable.ArrayTable {
				table = &code.Record{Pos: at}
				appendTable(owner, key, table)
			}
		case unstable.KeyValue:
			setKey(&p, table, e)
		default:
		}
	}
	if p.Error() != nil {
		return nil
	}
	return root
}

// descend follows all but the last part of a dotted key.
func descend(p *unstable.Parser, from *code.Record, e *unstable.Node) (owner *code.Record, key string, at code.Pos) {
	owner = from
	for parts := e.Key(); parts.Next(); {
		key, at = string(parts.Node().Data), code.Pos(p.Shape(parts.Node().Raw).Start.Line) //nolint:gosec // A line number.
		if !parts.IsLast() {
			owner = child(owner, key, at)
		}
	}
	return owner, key, at
}

func field(owner *code.Record, key string) *code.Field {
	for i, f := range owner.Fields {
		if name, ok := f.Key.(*code.Str); ok && name.Value == key {
			return &owner.Fields[i]
		}
	}
	owner.Fields = append(owner.Fields, code.Field{Key: &code.Str{Pos: owner.Pos, Value: key}})
	return &owner.Fields[len(owner.Fields)-1]
}

// child is the table under a key, or the last of an array of tables.
func child(owner *code.Record, key string, at code.Pos) *code.Record {
	f := field(owner, key)
	held := f.Value
	if list, ok := held.(*code.List); ok && len(list.Items) > 0 {
		held = list.Items[len(list.Items)-1]
	}
	table, ok := held.(*code.Record)
	if !ok {
		table = &code.Record{Pos: at}
		f.Value = table
	}
	return table
}

func appendTable(owner *code.Record, key string, table *code.Record) {
	f := field(owner, key)
	list, ok := f.Value.(*code.List)
	if !ok {
		list = &code.List{Pos: table.Pos}
		f.Value = list
	}
	list.Items = append(list.Items, table)
}

func setKey(p *unstable.Parser, table *code.Record, e *unstable.Node) {
	owner, key, at := descend(p, table, e)
	v := fromTOML(p, e.Value(), at)
	field(owner, key).Value = v
}

func fromTOML(p *unstable.Parser, n *unstable.Node, at code.Pos) code.Node {
	switch n.Kind {
	case unstable.Array:
		list := &code.List{Pos: at}
		for items := n.Children(); items.Next(); {
			list.Items = append(list.Items, fromTOML(p, items.Node(), at))
		}
		return list
	case unstable.InlineTable:
		table := &code.Record{Pos: at}
		for entries := n.Children(); entries.Next(); {
			setKey(p, table, entries.Node())
		}
		return table
	default:
		return scalar(at, string(n.Data), n.Kind == unstable.String)
	}
}
