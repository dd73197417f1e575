package manifest

import (
	"encoding/json"
	"encoding/xml"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"
	"golang.org/x/mod/modfile"
)

func readGoMod(m *Manifest, text string) error {
	file, err := modfile.ParseLax("go.mod", []byte(text), nil)
	if err != nil {
		return err
	}
	if file.Module != nil {
		m.Name = file.Module.Mod.Path
	}
	for _, r := range file.Require {
		m.add(r.Mod.Path, ParseRange(r.Mod.Version), r.Indirect)
	}
	return nil
}

func readCargo(m *Manifest, text string) error {
	root, err := decode(toml.Unmarshal, text)
	caret := func(wanted string) Range {
		if wanted != "" && wanted[0] >= '0' && wanted[0] <= '9' {
			wanted = "^" + wanted
		}
		return ParseRange(wanted)
	}
	m.describe(root.get("workspace", "package"))
	m.describe(root.get("package"))
	m.addTable(root.get("dependencies"), false, caret)
	m.addTable(root.get("workspace", "dependencies"), false, caret)
	m.addTable(root.get("dev-dependencies"), true, caret)
	return err
}

func readComposer(m *Manifest, text string) error {
	root, err := decode(json.Unmarshal, text)
	m.describe(root)
	m.addTable(root.get("require"), false, ParseRange)
	m.addTable(root.get("require-dev"), true, ParseRange)
	m.addScripts(root.get("scripts"))
	return err
}

func readPubspec(m *Manifest, text string) error {
	root, err := decode(yaml.Unmarshal, text)
	m.describe(root)
	m.addTable(root.get("dependencies"), false, ParseRange)
	m.addTable(root.get("dev_dependencies"), true, ParseRange)
	return err
}

// resolved is a range in Maven, Gradle or NuGet, where a version left out is set elsewhere in the build.
func resolved(wanted string) Range {
	return Range{fixed: !strings.ContainsAny(wanted, "[(+*") && !strings.Contains(strings.ToLower(wanted), "latest")}
}

func readMaven(m *Manifest, text string) error {
	var pom struct {
		Name         string `xml:"artifactId"`
		Version      string `xml:"version"`
		Description  string `xml:"description"`
		Dependencies []struct {
			Group    string `xml:"groupId"`
			Artifact string `xml:"artifactId"`
			Version  string `xml:"version"`
			Scope    string `xml:"scope"`
		} `xml:"dependencies>dependency"`
	}
	err := xml.Unmarshal([]byte(text), &pom)
	m.Name, m.Version, m.Description = pom.Name, pom.Version, pom.Description
	for _, d := range pom.Dependencies {
		m.add(d.Group+":"+d.Artifact, resolved(d.Version), d.Scope == "test")
	}
	return err
}

func readNuGet(m *Manifest, text string) error {
	type reference struct {
		Name    string `xml:"Include,attr"`
		Version string `xml:"Version,attr"`
	}
	var project struct {
		Version    string      `xml:"PropertyGroup>Version"`
		References []reference `xml:"ItemGroup>PackageReference"`
		Central    []reference `xml:"ItemGroup>PackageVersion"`
	}
	err := xml.Unmarshal([]byte(text), &project)
	m.Version = project.Version
	for _, r := range slices.Concat(project.References, project.Central) {
		m.add(r.Name, resolved(r.Version), false)
	}
	return err
}

// These manifests are programs in languages that have no front end. Each pattern finds the one form
// in which a dependency is declared, on a line that is no comment: its name, then its range.
var (
	coordinates = regexp.MustCompile(`(?m)^[^#/\n]*?["']([\w-]+\.[\w.-]+:[\w.-]+)(?::([^"'\n]*))?["']`)
	gems        = regexp.MustCompile(`(?m)^\s*(?:gem|\w+\.add_(?:runtime_)?dependency)[ (]+["']([\w.-]+)["'](?:,\s*["']([^"'\n]*))?`)
	swiftURLs   = regexp.MustCompile(`(?m)^\s*\.package\(\s*url:\s*"https://[^/"]+/([^"]+?)(?:\.git)?"(?:,\s*exact:\s*"([^"]*))?`)
	hexPackages = regexp.MustCompile(`(?m)^\s*\[?\{:(\w+),\s*"([^"]*)"`)
)

func (m *Manifest) addMatches(pattern *regexp.Regexp, parse func(string) Range) error {
	for _, match := range pattern.FindAllStringSubmatch(m.text, -1) {
		m.add(match[1], parse(match[2]), false)
	}
	return nil
}

func readCoordinates(m *Manifest, _ string) error { return m.addMatches(coordinates, resolved) }
func readGems(m *Manifest, _ string) error        { return m.addMatches(gems, ParseRange) }
func readSwift(m *Manifest, _ string) error       { return m.addMatches(swiftURLs, ParseRange) }
func readMix(m *Manifest, _ string) error         { return m.addMatches(hexPackages, ParseRange) }
