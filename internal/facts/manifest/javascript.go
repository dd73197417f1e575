package manifest

import (
	"encoding/json"
	"path"
	"strings"
)

func readPackageJSON(m *Manifest, text string) error {
	root, err := decode(json.Unmarshal, text)
	m.describe(root)
	m.addTable(root.get("dependencies"), false, ParseRange)
	for _, key := range []string{"devDependencies", "peerDependencies", "optionalDependencies"} {
		m.addTable(root.get(key), true, ParseRange)
	}
	m.addScripts(root.get("scripts"))
	bin := root.get("bin")
	if bin.text != "" {
		m.Programs = append(m.Programs, Program{Name: path.Base(m.Name), Path: bin.text})
	}
	for name, file := range bin.fields {
		m.Programs = append(m.Programs, Program{Name: name, Path: file.text})
	}
	if main := root.get("main").text; main != "" {
		m.Programs = append(m.Programs, Program{Path: main})
	}
	return err
}

// readDeno reads imports written as "npm:NAME@RANGE" or "jsr:NAME@RANGE".
func readDeno(m *Manifest, text string) error {
	root, err := decode(json.Unmarshal, text)
	m.describe(root)
	m.addScripts(root.get("tasks"))
	for _, specifier := range root.get("imports").texts() {
		if registry, rest, _ := strings.Cut(specifier, ":"); registry == "npm" || registry == "jsr" {
			name, wanted := splitAt(rest)
			m.add(name, ParseRange(wanted), false)
		}
	}
	return err
}

// splitAt splits NAME@VERSION, where the name may start with a scope's "@".
func splitAt(specifier string) (name, rest string) {
	scope := len(specifier) - len(strings.TrimPrefix(specifier, "@"))
	name, rest, _ = strings.Cut(specifier[scope:], "@")
	return specifier[:scope] + name, rest
}
