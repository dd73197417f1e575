package shell

import (
	"slices"
	"strings"
	"testing"
)

func TestSplit(t *testing.T) {
	got := Split("# note\ncd app && A=1 python 'my file.py' \\\n  --fast 2>&1 | tee log\n$ it's open")
	if len(got) != 4 || !slices.Equal(got[1].Words, []string{"python", "my file.py", "--fast", "2>&1"}) || got[1].Dir != "app" ||
		!got[1].Piped || got[1].Env[0] != "A=1" || got[3].Line != 3 || got[3].Words[0] != "it's" {
		t.Errorf("got %+v", got)
	}
}

func TestTolerated(t *testing.T) {
	for script, want := range map[string]bool{
		"pytest": false, "pytest || true": true, "pytest && echo ok || echo bad": true, "pytest || exit 1": false, "pytest &": true,
		"set +e\npytest\necho done": true, "set +e\npytest\ncode=$?\nexit $code": false, "pytest || pytest --lf": false,
	} {
		commands := Split(script)
		if got := commands[slices.IndexFunc(commands, func(c Command) bool { return c.Program() == "pytest" })].Tolerated; got != want {
			t.Errorf("%q: got %v", script, got)
		}
	}
}

func TestIntent(t *testing.T) {
	for want, lines := range map[Intent]string{
		Start: "python main.py;python3.12 -m clerk;uv run --with x agent;npm start;pnpm dev;go run .;cargo run;./bot hello;npx -y @a/b@1;" +
			"docker compose up -d;uvicorn app:api;langgraph dev;make run;mvn spring-boot:run;streamlit run app.py;vercel deploy;slack run;main.py --task x",
		Install: "pip install -e .;python -m pip install x;uv sync;npm ci;go build;./install.sh;docker build .;python setup.py install;crewai install",
		Test:    "pytest;uv run -m pytest;npm test;go test ./...;make test;npx vitest run;node --test",
		Chore:   "python -m venv .venv;cp .env.example .env;npm run lint;docker run -p 1:1 postgres:16;uv run ruff check;npx playwright install",
		Unknown: "clerk --help",
	} {
		for _, c := range Split(lines) {
			if got := c.Intent(); got != want {
				t.Errorf("%q: got %d, want %d", c.Words, got, want)
			}
		}
	}
}

func FuzzSplit(f *testing.F) {
	f.Add("a='b c' uv run --with || \\\n go run \"x & npx -m")
	f.Fuzz(func(t *testing.T, script string) {
		for _, c := range Split(script) {
			if c.Intent(); c.Line > strings.Count(script, "\n") {
				t.Errorf("line %d is past the end", c.Line)
			}
		}
	})
}
