package manifest

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestNewest(t *testing.T) {
	for text, want := range map[string]string{
		"": "", "*": "", "latest": "", ">=1.2": "", "==1.2": "1.2", "1.2.3": "1.2.3", "==1.0.0rc1": "1.0.0rc1", "v0.4.0": "0.4.0",
		">=0.2,<1": "0.99999.99999", "<0.6.0": "0.5.99999", "<=2.1": "2.1.0", "~=1.4": "1.99999.99999", "~=1.4.2": "1.4.99999", "==1.*": "1.99999.99999",
		"^5.0.1": "5.99999.99999", "^0.2.3": "0.2.99999", "^0.0.3": "0.0.3", "~1.2.3": "1.2.99999", "4.x": "4.99999.99999",
		"^3 || ^4": "4.99999.99999", "1.0.0 - 1.5.0": "1.5.0", "workspace:*": "",
	} {
		if got := ParseRange(text).Newest(); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestRangeAllowsItsOwnEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		part := rapid.IntRange(0, 30)
		v := fmt.Sprintf("%d.%d.%d", part.Draw(t, "major"), part.Draw(t, "minor"), part.Draw(t, "patch"))
		r := ParseRange(rapid.SampledFrom([]string{"", "==", "^", "~", "~=", "<=", "~> "}).Draw(t, "operator") + v)
		if !r.Allows(v) || !r.Allows(r.Newest()) || r.Allows("31.0.0") {
			t.Fatalf("%+v with %s", r, v)
		}
	})
}

var samples = map[string]struct{ text, needs, newest string }{
	"pyproject.toml":        {"[project]\ndependencies = ['Open_AI[a]>=1,<2; os_name==\"nt\"']", "open-ai", "1.99999.99999"},
	"poetry/pyproject.toml": {"[tool.poetry.dependencies]\npython = '^3'\nopenai = {version = '1.2.3'}", "openai", "1.2.3"},
	"Requirements.txt":      {"-r base.txt\r\n# no==1\r\nopenai==1.2.3 \\\r\n  --hash=sha256:0\r\n", "openai", "1.2.3"},
	"setup.py":              {"deps = ['openai==1.2.3']\nsetup(install_requires=deps)", "openai", "1.2.3"},
	"setup.cfg":             {"[options]\ninstall_requires =\n  openai==1.2.3\n", "openai", "1.2.3"},
	"Pipfile":               {"[packages]\nopenai = '==1.2.3'", "openai", "1.2.3"},
	"environment.yml":       {"dependencies:\n- pip:\n  - openai==1.2.3", "openai", "1.2.3"},
	"package.json":          {`{"dependencies": {"@a/b": "1.2.3"}}`, "@a/b", "1.2.3"},
	"deno.json":             {`{"imports": {"b": "npm:@a/b@1.2.3"}}`, "@a/b", "1.2.3"},
	"go.mod":                {"module x\nrequire a.io/b v1.2.3", "a.io/b", "1.2.3"},
	"Cargo.toml":            {"[dependencies]\nrmcp = '0.3.1'", "rmcp", "0.3.99999"},
	"pom.xml":               {"<project><dependencies><dependency><groupId>a.b</groupId><artifactId>c</artifactId></dependency></dependencies></project>", "a.b:c", ""},
	"build.gradle.kts":      {"// implementation(\"x.y:z:1\")\nimplementation(\"a.b:c:1\")", "a.b:c", ""},
	"App.csproj":            {`<Project><ItemGroup><PackageReference Include="OpenAI" Version="2.0.0"/></ItemGroup></Project>`, "openai", ""},
	"Gemfile":               {"# gem 'no'\ngem 'mcp', '~> 1.2'", "mcp", "1.99999.99999"},
	"composer.json":         {`{"require": {"a/b": "1.2.3"}}`, "a/b", "1.2.3"},
	"Package.swift":         {`  .package(url: "https://host/A/B.git", from: "1.0.0")`, "a/b", ""},
	"pubspec.yaml":          {"dependencies:\n  langchain: 1.2.3", "langchain", "1.2.3"},
	"mix.exs":               {`  {:langchain, "1.2.3"}`, "langchain", "1.2.3"},
}

func TestEachFormat(t *testing.T) {
	for name, c := range samples {
		m, err := Parse(Format(name), c.text)
		if d, ok := m.Needs(c.needs); err != nil || !ok || d.Range.Newest() != c.newest || len(m.Dependencies) != 1 {
			t.Errorf("%s: %+v, %v", name, m.Dependencies, err)
		}
	}
}

var locks = map[string]string{
	"uv.lock":           "version = 1\n[[package]]\r\nname = \"@a/b\"\r\nversion = \"1.2.3\"\r\n",
	"Pipfile.lock":      `{"default": {"@a/b": {"version": "==1.2.3"}}}`,
	"package-lock.json": `{"packages": {"node_modules/@a/b": {"version": "1.2.3"}, "node_modules/c/node_modules/@a/b": {"version": "1.9.0"}}}`,
	"pnpm-lock.yaml":    "packages:\n  '@a/b@1.2.3(c@2.0.0)':\n    x: y\n  '@a/b@2.0.0':\n",
	"yarn.lock":         "\"@a/b@^1.0.0\":\n  version \"1.2.3\"\n",
	"bun.lock":          `    "@a/b": ["@a/b@1.2.3", "", {}],`,
}

func TestEachLock(t *testing.T) {
	for name, text := range locks {
		if got, _ := ParseLock(name, text).Find(Dependency{Name: "@a/b", Range: ParseRange("^1.0.0")}); got != "1.2.3" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	for name, c := range samples {
		f.Add(name, c.text)
	}
	for name, text := range locks {
		f.Add(name, text)
	}
	f.Fuzz(func(t *testing.T, name, text string) {
		ParseLock(name, text)
		if kind := Format(name); kind != "" {
			first, _ := Parse(kind, text)
			second, _ := Parse(kind, text)
			if !slices.Equal(first.Programs, second.Programs) || first.Contact != second.Contact {
				t.Error("two readings differ")
			}
		}
	})
}
