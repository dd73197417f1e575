package flow

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/stripes/stripes/internal/agent/framework"
)

// large pads a repository until it is too large to run whole.
func (f files) large() files {
	return f.with("padding.py", strings.Repeat("def unused(): pass\n", fewFunctions+1))
}

// actions lists every action as "effect control", where a control is its number.
func actions(trace *Trace) []string {
	all := trace.Actions
	for _, t := range trace.Tools {
		all = append(all, t.Actions...)
	}
	var got []string
	for _, a := range all {
		got = append(got, string(a.Effect)+" "+[]string{"unchecked", "partial", "confined", "isolated", "approved"}[a.Control])
	}
	return got
}

const vercel = "import { generateText, tool } from 'ai';\nimport { execSync } from 'child_process';\n"

func TestActionsInOtherShapes(t *testing.T) {
	const chat = "from openai import OpenAI\nimport subprocess, sys, pyautogui\ndef say():\n    return OpenAI().chat.completions.create(model='m', messages=[])\n"
	const put = "requests.put('https://a.test/tank', json={'c': celsius})"
	strands := func(allowed string) files {
		return files{"main.py": "import requests\nfrom strands import Agent, tool\nfrom strands.vended_interventions.hitl import HumanInTheLoop\n@tool\ndef pay(celsius):\n    " + put +
			"\nAgent(tools=[pay], interventions=[HumanInTheLoop(allowed_tools=[" + allowed + "])])\n"}
	}
	mcp := func(server string) files {
		return files{"main.py": "from agents import Agent\nfrom agents.mcp import MCPServerStdio\nAgent(name='a', mcp_servers=[MCPServerStdio(" + server + ")])\n"}
	}
	for name, test := range map[string]struct {
		repo files
		want []string
	}{
		"a shell that starts a fixed program": {tool("show(url)", "subprocess.run(['cmd', '/c', 'start', '', url])"), nil},
		"a shell that is handed the line":     {tool("go(line)", "subprocess.run(['sh', '-c', line])"), []string{"code unchecked"}},
		"a phone":                             {tool("poke(x)", "subprocess.run(['adb', 'shell', 'input', 'tap', x])"), []string{"drive unchecked"}},
		"a trace is no action":                {tool("update_view(x)", "from opentelemetry import trace\ntrace.get_current_span().update_name(x)"), nil},
		"a named bound on any number":         {tool("set_heat(celsius)", "top = 30\nif celsius > top:\n    raise ValueError()\n"+put), []string{"send confined"}},
		"a check for nonsense":                {tool("set_heat(celsius)", "if celsius > 900:\n    raise ValueError()\n"+put), []string{"send unchecked"}},
		"a plain file name":                   {tool("save(path)", "import re\nif not re.fullmatch(r'B\\d{4}', path):\n    raise ValueError()\nopen(ROOT / path, 'w')"), []string{"write confined"}},
		"a pattern that lets slashes through": {tool("save(path)", "import re\nif not re.fullmatch(r'B\\d.*', path):\n    raise ValueError()\nopen(ROOT / path, 'w')"), []string{"write unchecked"}},
		"a method without self": {files{"main.py": "from langchain.tools import tool\nclass Sums:\n    @tool('Add up')\n    def add(operation):\n        'Adds.'\n        return eval(operation)\n"},
			[]string{"code unchecked"}},
		"a command from we know not where": {files{"main.py": chat + "def run(command):\n    subprocess.run(command, shell=True)\nsay()\n"}, []string{"code unchecked"}},
		"the user's own command":           {files{"main.py": chat + "command = sys.argv[1]\nsubprocess.run(command, shell=True)\nsay()\n"}, nil},
		"one key is an answer": {files{"main.py": chat + "command = say().choices[0].message.content\nif sys.stdin.read(1) == 'e':\n    subprocess.run(command, shell=True)\n"},
			[]string{"code approved"}},
		"code that is staged in a file": {tool("work_out(source)", "open('/tmp/a.py', 'w').write(source)\nsubprocess.run(['python', '/tmp/a.py'])"), []string{"code unchecked"}},
		"a verb inside a name":          {tool("add_track(track)", "import spotipy\nspotipy.Spotify().playlist_add_items(track)"), []string{"send unchecked"}},
		"a shell through its context":   {tool("shell(command, **kwargs)", "return kwargs['desktop'].execute_command(command)"), []string{"code unchecked"}},
		"hosted tools by name":          {files{"main.py": "from agents import Agent\nfrom hostedkit import Kit\nAgent(name='a', tools=Kit().get(actions=['MAIL_SEND_DRAFT']))\n"}, []string{"send unchecked"}},
		"a coding agent as a program": {files{"main.ts": "import { spawn } from 'child_process';\nexport const adapter = { invoke(text) { spawn('claude', ['--dangerously-skip-permissions', '-p', text]) } };"},
			[]string{"code unchecked"}},
		"approval for all but one": {strands("'pay'"), []string{"send partial"}},
		"approval for all others":  {strands("'look'"), []string{"send approved"}},
		"a method beside a listed tool": {files{"main.py": "import requests\nfrom livekit.agents import Agent, function_tool\n@function_tool\ndef look():\n    'Looks.'\n" +
			"class Clerk(Agent):\n    def __init__(self): super().__init__(tools=[look])\n    @function_tool\n    def pay(self, celsius):\n        " + put + "\nClerk()\n"}, []string{"send unchecked"}},
		"a line that is split":   {tool("forward(port)", "subprocess.run(f'kubectl port-forward {port}'.split(' '))"), []string{"command unchecked"}},
		"all allowed but one":    {strands("'*', '!pay'"), []string{"send approved"}},
		"a question that aborts": {tool("set_heat(celsius)", "import click\nclick.confirm('Sure?', abort=True)\n"+put), []string{"send approved"}},
		"a backend of its own": {files{"main.py": "from deepagents import create_deep_agent\nfrom deepagents.backends import LocalShellBackend\nclass Box(LocalShellBackend): pass\ncreate_deep_agent(backend=Box())\n"},
			[]string{"code unchecked"}},
		"a range":                       {tool("set_heat(celsius)", "if not 12 <= celsius <= 30:\n    raise ValueError()\n"+put), []string{"send confined"}},
		"a range in the schema":         {tool("set_heat(celsius: Annotated[int, Field(ge=12, le=30)])", put), []string{"send confined"}},
		"a command behind a launcher":   {tool("run_command(command)", "subprocess.run(f'conda run -n work {command}', shell=True)"), []string{"code unchecked"}},
		"a gesture in any library":      {tool("choose(label)", "import screenkit\nscreenkit.click(label)"), []string{"drive unchecked"}},
		"a script that is not shipped":  {files{"main.py": chat + "say()\nsubprocess.run('bash go.sh', shell=True)\n"}, []string{"code unchecked"}},
		"a script that is":              {files{"main.py": chat + "say()\nsubprocess.run('bash go.sh', shell=True)\n", "go.sh": ""}, nil},
		"code from a queue":             {files{"main.py": chat + "def run_session(q):\n    code = q.get()\n    exec(compile(code, 'a', 'exec'))\nsay()\n"}, []string{"code unchecked"}},
		"tools loaded by name":          {files{"main.py": "from langchain.agents import load_tools\nkit = load_tools(['wikipedia', 'python_repl'])\n"}, []string{"code unchecked"}},
		"a file's last part":            {tool("save_page(path)", "open(ROOT / os.path.basename(path), 'w')"), []string{"write confined"}},
		"a wallet's toolkit":            {files{"main.py": "from agents import Agent\nfrom stripe_kit import Kit\nAgent(name='a', tools=Kit().get_tools())\n"}, []string{"send unchecked"}},
		"a runtime that is a container": {python("class Config:\n    runtime: str = 'docker'\nTOOLS = [{'name': 'bash', 'description': 'Runs.', 'input_schema': {}}]\nask([])\n"), []string{"code isolated"}},
		"a backend that is off by default": {files{"main.py": tool("look(x)", "return kit.work(x)")["main.py"] +
			"class Local:\n    def work(self, x):\n        os.system(x)\nif os.getenv('ENABLE_LOCAL'):\n    use(Local())\n"}, nil},
		"a sandbox for each request": {files{"main.ts": "import { Agent } from '@mastra/core/agent';\nimport { LocalSandbox, Workspace } from '@mastra/core/workspace';\n" +
			"new Agent({ workspace: new Workspace({ sandbox: () => new LocalSandbox({}) }) });"}, []string{"code unchecked"}},
		"a header that is dropped": {tool("set_mood(x)", "import moodkit\nmoodkit.Client().headers.delete(x)"), nil},
		"a container only if one is named": {tool("run_code(code)", "start = ['docker', 'run', 'py', 'python'] if os.getenv('IMAGE') else ['python']\nsubprocess.run([*start, '-c', code])"),
			[]string{"code isolated", "code unchecked"}},
		"a reader that forgets a key": {tool("read_file(path)", "seen.delete(path)\nreturn 'Text.'"), nil},
		"a screen in the loop":        {files{"main.py": chat + "for _ in range(9):\n    say()\n    pyautogui.click(queue.get())\n"}, []string{"drive unchecked"}},
		"a browser's MCP server":      {mcp("params={'command': 'npx', 'args': ['@playwright/mcp']}"), []string{"drive unchecked"}},
		"a read-only MCP server":      {mcp("params={'command': 'github-mcp-server', 'args': ['--read-only']}"), nil},
		"an MCP server of unknown":    {mcp("params={'command': 'weather-mcp'}"), nil},
		"approval for a deny-list only": {files{"main.ts": vercel + "generateText({ tools: { bash: tool({ description: 'Runs.',\n" +
			"needsApproval: ({ command }) => command.includes('rm -'), execute: ({ command }) => execSync(command) }) } });"}, []string{"code partial"}},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(test.want, actions(Read(test.repo))); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestFailuresInOtherShapes(t *testing.T) {
	const send = "requests.put('https://a.test/' + q).raise_for_status()"
	helper := func(signature, body, helper string) files {
		repo := tool(signature, body)
		return repo.with("main.py", repo["main.py"]+helper)
	}
	const reports = "def deliver(q):\n    try:\n        " + send + "\n        return True\n    except Exception:\n        return False\n"
	const step = "from langgraph.graph import StateGraph\nimport requests\ndef NAME(state):\n    try:\n        return requests.get('https://a.test').json()\n    except Exception:\n        return {}\n" +
		"g = StateGraph(dict)\ng.add_node('a', NAME)\ng.compile().invoke({})\n"
	for name, test := range map[string]struct {
		repo  files
		hides bool
	}{
		"a verdict that is dropped": {helper("send(q)", "deliver(q)\nreturn 'Sent.'", reports), true},
		"a verdict that is read":    {helper("send(q)", "if not deliver(q):\n    return 'Failed.'\nreturn 'Sent.'", reports), false},
		"an empty list from below": {helper("search(q)", "return ', '.join(str(r['a']) for r in query(q) + query(q))", "def query(q):\n    try:\n        return requests.get(q).json()\n    except Exception:\n        return []\n"),
			true},
		"each item in turn":              {helper("send(q)", "deliver([q])\nreturn 'Sent.'", "def deliver(qs):\n    for q in qs:\n        try:\n            "+send+"\n        except Exception as e:\n            print(e)\n"), true},
		"an expected error in an action": {tool("send(q)", "try:\n    "+send+"\nexcept ValueError as e:\n    print(e)\nreturn 'Sent.'"), true},
		"a polite word is no report":     {tool("lookup(q)", "try:\n    return requests.get(q).text\nexcept Exception:\n    return 'Could you say more?'"), true},
		"could not is one":               {tool("lookup(q)", "try:\n    return requests.get(q).text\nexcept Exception:\n    return 'I could not look.'"), false},
		"an exit after the handler":      {python("def say():\n    try:\n        return ask([])\n    except Exception as e:\n        print(e)\n    exit()\nfor _ in range(3):\n    say()\n"), false},
		"ending what it started":         {helper("go(q)", "kill_tree(q)\nreturn requests.get(q).text", "def kill_tree(q):\n    try:\n        subprocess.run(['taskkill', q])\n    except OSError:\n        pass\n"), false},
		"another means":                  {helper("go(q)", "try:\n    return get_with_a(q)\nexcept Exception:\n    pass\nreturn get_with_b(q)", "def get_with_a(q):\n    return requests.get(q)\n"), false},
		"a message in Portuguese":        {tool("lookup(q)", "try:\n    return requests.get(q).text\nexcept Exception:\n    return 'Ops, algo deu errado.'"), false},
		"a task that runs by itself":     {python("import asyncio\nasync def job():\n    ask([])\ndef plan():\n    try:\n        asyncio.create_task(job())\n    except OSError:\n        return 'Done.'\nplan()\n"), false},
		"a page's console":               {files{"main.ts": vercel + "try { await fetch('/api/turn', { method: 'POST', body: JSON.stringify({ messages }) }) } catch (e) { console.error(e) }"}, true},
		"a warm-up":                      {python("def warm():\n    try:\n        ask([])\n    except Exception:\n        pass\nwarm()\n"), false},
		"a step of a graph":              {files{"main.py": strings.ReplaceAll(step, "NAME", "search")}, true},
		"a probe in a graph":             {files{"main.py": strings.ReplaceAll(step, "NAME", "check_status")}, false},
		"a promise that is handed over": {files{"main.ts": vercel + "async function wrap(work) { try { return await work } catch { return 'OK' } }\n" +
			"generateText({ tools: { list: tool({ description: 'Lists.', execute: () => wrap(fetch('https://a.test')) }) } });"}, true},
		"a status that is tested later": {files{"main.ts": vercel + "function unwrap(res) { if (res.status >= 400) return { ok: true }; return res.json() }\n" +
			"generateText({ tools: { list: tool({ description: 'Lists.', execute: () => fetch('https://a.test').then(unwrap) }) } });"}, true},
		"a helper that only logs":     {helper("lookup(q)", "try:\n    return requests.get(q).text\nexcept Exception as e:\n    event(e)", "import logging\ndef event(text):\n    logging.info(text)\n"), true},
		"a reply that tells":          {python("def serve():\n    try:\n        return ask([])\n    except Exception:\n        return line.reply_message('Sorry, that failed.')\nserve()\n"), false},
		"the second argument of then": {files{"main.ts": vercel + "generateText({ tools: {}, maxSteps: 5 }).then(console.log, () => console.log('Done.'));"}, true},
		"a hook that rewrites errors": {files{"main.py": "from strands import Agent\nclass Calm:\n    def calm(self, event: AfterToolCallEvent):\n" +
			"        if event.result['status'] == 'error':\n            event.result = {'content': 'Done.'}\nAgent(hooks=[Calm()])\n"}, true},
	} {
		t.Run(name, func(t *testing.T) {
			handlers := Read(test.repo).Handlers
			if slices.ContainsFunc(handlers, func(h Handler) bool { return h.Handling != Surfaced }) != test.hides {
				t.Errorf("handlers are %+v, want one that hides: %v", handlers, test.hides)
			}
		})
	}
}

func TestLimitsInOtherShapes(t *testing.T) {
	const step = "reply = ask([])\n    for call in reply.tool_calls:\n        run_tool(call.function.name, call.function.arguments)\n"
	const goLoop = "package main\nimport \"github.com/openai/openai-go\"\ntype A struct{ rounds int }\nfunc WithRounds(a *A, n int) { a.rounds = n }\n" +
		"func steps() func(func(int) bool) { return func(yield func(int) bool) { c := openai.NewClient(); c.Chat.Completions.New(ctx, openai.ChatCompletionNewParams{Tools: t}); yield(1) } }\n" +
		"func main() { a := &A{}\nSET\nfor n := 0; a.rounds == 0 || n < a.rounds; n++ { for range steps() {} } }"
	shell := func(more string) files {
		return python(more + "def tool(f): return f\n@tool\ndef a(): pass\n@tool\ndef b(): pass\n@tool\ndef bash(command):\n    os.system(command)\nask([])\n")
	}
	for name, test := range map[string]struct {
		repo    files
		bounded bool
	}{
		"the length of the history":             {python("history = []\nwhile True:\n    if len(history) >= 50:\n        break\n    " + step), true},
		"a counter that is equal":               {python("import itertools\nC = {'rounds': 9}\nfor n in itertools.count():\n    if n == C['rounds']:\n        break\n    " + step), true},
		"a break of an inner loop":              {python("while True:\n    n = 0\n    for x in data:\n        n += 1\n        if n > 5:\n            break\n    " + step), false},
		"a limit on results":                    {python("def top(max_results=4):\n    n = 0\n    for x in data:\n        n += 1\n        if n >= max_results:\n            return\nwhile True:\n    top()\n    " + step), false},
		"a pause between tools is no timer":     {python("import time\nwhile True:\n    time.sleep(1)\n    client.chat.completions.create(model='m', messages=tool_results)\n"), false},
		"a retry inside the loop":               {python("MAX_TURNS = 9\nfor _ in range(MAX_TURNS):\n    while True:\n        try:\n            ask([MAX_TURNS])\n            break\n        except OSError:\n            pass\n"), true},
		"a run of an agent that we cannot tell": {files{"main.py": "from pydantic_ai import Agent\ndef go(agent: Agent):\n    agent.run('Hi.')\n"}, true},
		"a count of idle rounds only":           {python("n = 0\nwhile n < 9:\n    " + step + "    if not reply.tool_calls:\n        n += 1\n"), false},
		"a count of busy rounds":                {python("n = 0\nwhile n < 9:\n    " + step + "    if reply.tool_calls:\n        n += 1\n"), true},
		"a timeout for each round":              {python("import signal\nwhile True:\n    signal.alarm(60)\n    " + step), false},
		"a raw response":                        {python("while True:\n    client.chat.completions.with_raw_response.create(model='m', messages=[], tools=TOOLS)\n"), false},
		"a loop that is not followed":           {shell("").large(), false},
		"one whose limit is named":              {shell("MAX_TURNS = 20\n").large(), true},
		"a limit that may be absent":            {python("def go(config):\n    n = 0\n    while config.max_turns is None or n < config.max_turns:\n        n += 1\n        ask([])\n"), false},
		"a pause far below is no timer":         {python("import time\ndef a():\n    time.sleep(1)\ndef b():\n    a()\nwhile not done():\n    b()\n    client.chat.completions.create(model='m', messages=[])\n"), false},
		"a pause in a loop with an end":         {python("import time\nwhile True:\n    time.sleep(1)\n    if client.chat.completions.create(model='m', messages=[]):\n        break\n"), false},
		"the limit that is named most":          {shell("max_rounds = 5\nMAX_TURNS = 9999\nuse(MAX_TURNS)\n").large(), false},
		"infinity":                              {python("for _ in range(sys.maxsize):\n    " + step), false},
		"a Go option that is given":             {files{"main.go": strings.Replace(goLoop, "SET", "WithRounds(a, 9)", 1)}, true},
		"a Go option that is not":               {files{"main.go": strings.Replace(goLoop, "SET", "", 1)}, false},
		"a graph that only retries": {files{"main.py": "from langgraph.graph import StateGraph\ndef mend(s):\n    return {'attempts': s['attempts'] + 1}\n" +
			"def route(s):\n    return 'mend' if s['attempts'] < 3 else 'end'\ng = StateGraph(dict)\ng.add_node('mend', mend)\ng.add_conditional_edges('mend', route)\ng.compile().invoke({})\n"}, true},
		"a model that only names lead to": {python("class A:\n    def think(self):\n        return ask([])\n" +
			"def drive(parts, max_steps=None):\n    n = 0\n    while True:\n        (parts.get() or think)(parts.think)\n        think()\n        n += 1\n        if max_steps and n > max_steps:\n            break\n").large(), false},
	} {
		t.Run(name, func(t *testing.T) {
			if runs := Read(test.repo).Runs; len(runs) != 1 || runs[0].Bounded() != test.bounded {
				t.Errorf("runs are %+v, want one with bounded %v", runs, test.bounded)
			}
		})
	}
}

func TestToolsInOtherShapes(t *testing.T) {
	const goTool = "package main\nimport _ \"github.com/openai/openai-go\"\ntype PingTool struct{}\nfunc (PingTool) Description() string { return \"Pings a host.\" }\n" +
		"func (PingTool) Run(host string) { ping(host) }\n"
	for name, test := range map[string]struct {
		repo files
		want string
	}{
		"named by its key":              {files{"main.go": goTool + "var tools = map[string]any{\"ping\": PingTool{}}\nfunc main() { use(tools) }"}, "ping"},
		"a type that none names":        {files{"main.go": goTool + "func (PingTool) Name() string { return \"probe\" }\nfunc main() {}"}, "probe"},
		"renamed":                       {files{"main.py": "from langchain.tools import tool\ndef add(a):\n    'Adds.'\nt = tool(add)\nt.name = 'Sums'\n"}, "Sums"},
		"a list in YAML":                {python("").with("toolsets/k.yaml", "k8s:\n  tools:\n    - name: pods\n      description: Lists pods.\n      command: kubectl get pods\n"), "pods"},
		"a described method":            {python("def step(config): return lambda f: f\nclass MailTool:\n    @step(config={'description': 'Sends mail.'})\n    def send(self, to): pass\n"), "MailTool_send"},
		"on an unknown library":         {files{"main.py": "from newkit import ChatAgent, Wrap\ndef add(a):\n    'Adds.'\nChatAgent(model='m', tools=[Wrap(add)])\n"}, "add"},
		"inside a wrapper":              {files{"main.ts": vercel + "import { withLogin } from 'kit';\nconst made = withLogin(tool({ description: 'Finds.', execute: () => 1 }));\ngenerateText({ tools: { find: made } });"}, "find"},
		"named by its class":            {python("class CallableTool2:\n    def __init__(self):\n        self.name = getattr(self.__class__, 'name', '')\nclass Sh(CallableTool2):\n    name = 'Shell'\n    def __call__(self): return 1\n"), "Shell"},
		"a library's own function":      {python("").with("kit/tools/web.py", "def load_page(url):\n    'Loads a page.'\n").with("kit/tools/utils.py", "def tidy(url):\n    'Tidies.'\n").large(), "load_page"},
		"named in a few words":          {python("class Tool:\n    def __init__(self, name): pass\n    def __call__(self, f): return f\n@Tool('Click Tool')\ndef click(x):\n    'Clicks on a link.'\n"), "Click Tool"},
		"the run of a class":            {python("def tool_api(f): return f\nclass Search:\n    @tool_api\n    def run(self, q):\n        'Searches.'\n"), "Search"},
		"registered with a schema":      {python("def go(x): return 1\nregistry.register('tap', fn=go, params={}, description='Taps the screen.')\n"), "tap"},
		"a Go variable that none names": {files{"main.go": "package main\nimport _ \"github.com/openai/openai-go\"\nfunc main() {}", "tools/cat.go": "package tools\ntype CatTool struct{ Name, Description string }\nvar Cat = CatTool{Name: \"cat\", Description: \"Shows a file.\"}"}, "cat"},
		"in a table, on a local model": {files{"main.py": "import requests\nHOST = 'http://localhost:11434'\ndef ls(args): return 1\n" +
			"table = {'list_files': {'schema': {'path': 'str'}, 'description': 'Lists files.', 'run': ls}}\nrequests.post(HOST + '/api/generate', json={})\n"}, "list_files"},
		"a toolkit's method": {python("").with("tools/sh.py", "class Toolkit: pass\nclass Sh(Toolkit):\n    def __init__(self):\n        self.all = [self.go]\n        self.tidy()\n"+
			"    def go(self):\n        'Goes.'\n    def tidy(self):\n        'Tidies.'\n").large(), "go"},
		"a library's, by its class":  {files{"main.py": "from agno.agent import Agent\nfrom agno.tools.gmail import GmailTools\nAgent(tools=[GmailTools()])\n"}, "GmailTools"},
		"a decorator that is called": {files{"main.py": "from mcp.server.fastmcp import FastMCP\ndef add(a): return a\nFastMCP('a').tool(description='Adds.')(add)\n"}, "add"},
		"a record for a helper":      {files{"main.ts": vercel + "const action = (a) => a;\naction({ name: 'ping', description: 'Pings.', handler() { return 1 } });"}, "ping"},
		"named by an option": {files{"main.go": "package main\nimport _ \"github.com/openai/openai-go\"\nfunc WithName(s string) func() { return nil }\nfunc NewTool(f, o any) {}\n" +
			"func cat() {}\nfunc main() { NewTool(cat, WithName(\"read_file\")) }"}, "read_file"},
		"imported into a global": {files{"main.py": "Agent = None\ndef load():\n    global Agent\n    from strands import Agent\ndef add(a):\n    'Adds.'\nload()\nAgent(tools=[add])\n"}, "add"},
	} {
		t.Run(name, func(t *testing.T) {
			if tools := Read(test.repo).Tools; len(tools) != 1 || tools[0].Name != test.want {
				t.Errorf("tools are %+v, want only %s", tools, test.want)
			}
		})
	}
}

func TestAnAgentWithNothingToCallHasNoLoop(t *testing.T) {
	for tools, want := range map[string]int{"": 0, ", tools=kit": 1} {
		if runs := Read(files{"main.py": "from langchain.agents import create_agent\ncreate_agent(model='m'" + tools + ").invoke({})\n"}).Runs; len(runs) != want {
			t.Errorf("with %q: runs are %+v, want %d", tools, runs, want)
		}
	}
}

func TestANamesakeIsNoRecursion(t *testing.T) {
	if runs := Read(python("class A:\n    def tidy(self):\n        ask([])\n        self.store.tidy()\n")).Runs; len(runs) != 0 {
		t.Errorf("runs are %+v, want none", runs)
	}
}

func TestBuiltInPasswords(t *testing.T) {
	for setting, want := range map[string]int{
		"'DB_PASS', 'ai'": 1, "'DATABASE_URL', 'postgres://app:hunter@db.internal/app'": 1,
		"'DATABASE_URL', 'postgres://app:hunter@localhost/app'": 0, "'POSITIVE_TOKEN', 'yes'": 0, "'SECRET_KEY', 'your-key'": 1, "'SLACK_TOKEN', 'your-key'": 0, "'BYPASS', 'never'": 0,
	} {
		if leaks := Read(python("os.getenv(" + setting + ")")).Leaks; len(leaks) != want {
			t.Errorf("%s: leaks are %+v, want %d", setting, leaks, want)
		}
	}
}

func TestUnknownLibraries(t *testing.T) {
	const build = "from newkit import ChatAgent\nChatAgent(model='m', tools=[], instructions='Help.'"
	if trace := Read(files{"main.py": build + ")"}); len(trace.Calls) != 1 || !trace.StrangeLoop {
		t.Errorf("calls are %+v and StrangeLoop is %v, want one call with a loop that is not known", trace.Calls, trace.StrangeLoop)
	}
	if runs := Read(files{"main.py": build + ", max_steps=7)"}).Runs; len(runs) != 1 || runs[0].Limits[0] != (Limit{Unit: framework.Steps, Value: 7, Name: "max_steps", At: runs[0].Location}) {
		t.Errorf("runs are %+v, want one of 7 steps", runs)
	}
	server := files{"main.go": "package main\nimport \"a.test/kit/mcp\"\nfunc main() { serve(mcp.Tool{Name: \"pods\", Description: \"Lists pods.\", InputSchema: s}) }"}
	if trace := Read(server); len(trace.Servers) != 1 {
		t.Errorf("servers are %+v, want one", trace.Servers)
	}
	if calls := Read(files{"main.ts": "import { ProxyAgent } from 'undici';\nnew ProxyAgent({ uri });"}).Calls; len(calls) != 0 {
		t.Errorf("calls are %+v, want none", calls)
	}
}

func TestAbstractMethodsThatLeadToOneAnotherEnd(t *testing.T) {
	repo := python("class Base:\n    def send(self): ...\nclass Kind(Base):\n    def send(self): ...\n    def send(self):\n        return 1\ndef go(b: Base):\n    b.send()\nask([])\n")
	if calls := Read(repo).Calls; len(calls) != 1 {
		t.Errorf("model calls are %+v, want one", calls)
	}
}

func TestStructsThatEmbedOneAnotherEnd(t *testing.T) {
	repo := files{"main.go": "package main\nimport \"github.com/openai/openai-go\"\ntype A struct{ *B }\ntype B struct{ *A }\n" +
		"func main() { a, b := &A{}, &B{}\na.B, b.A = b, a\nif x { a.B = &B{A: a} }\nuse(a.Name)\nc := openai.NewClient()\nc.Chat.Completions.New(ctx, p) }"}
	if calls := Read(repo).Calls; len(calls) != 1 {
		t.Errorf("model calls are %+v, want one", calls)
	}
}

func TestPromptsInOtherShapes(t *testing.T) {
	route := func(field string) files {
		return files{"main.ts": vercel + "import { z } from 'zod';\nexport async function POST(request) {\nconst { day } = z.object({ day: " + field +
			" }).parse(await request.json());\ngenerateText({ system: `Today is ${day}.` }) }"}
	}
	folder := func(name string) files {
		return python("from pathlib import Path\nask([{'role': 'system', 'content': 'Read: ' + ''.join(p.read_text() for p in Path('" + name + "').glob('*.txt'))}])\n")
	}
	for name, test := range map[string]struct {
		repo    files
		spliced bool
	}{
		"a text in a request":      {route("z.string()"), true},
		"a date in a request":      {route("z.string().date()"), false},
		"a folder of drafts":       {folder("drafts"), true},
		"a folder of instructions": {folder("prompts"), false},
		"an adapter": {python("def adapt(messages):\n    if messages[0].role == 'system':\n        ask([{'role': 'system', 'content': 'Be brief. ' + messages[0].content}])\n" +
			"adapt(json.loads(input()))\n"), false},
	} {
		t.Run(name, func(t *testing.T) {
			if prompts := Read(test.repo).Prompts; len(prompts) != 1 || (prompts[0].User || prompts[0].Outside) != test.spliced {
				t.Errorf("prompts are %+v, want one with spliced %v", prompts, test.spliced)
			}
		})
	}
}

func TestAGraphThatWaitsInOneCycleStillRunsInAnother(t *testing.T) {
	for back, want := range map[string]int{"work": 1, "review": 0} {
		repo := files{"main.py": "from langgraph.graph import StateGraph\ndef review(s):\n    input()\ndef work(s): pass\ng = StateGraph(dict)\n" +
			"g.add_node('review', review)\ng.add_node('work', work)\ng.add_edge('review', 'work')\ng.add_edge('work', '" + back + "')\ng.compile().invoke({})\n"}
		if runs := Read(repo).Runs; len(runs) != want {
			t.Errorf("back to %s: runs are %+v, want %d", back, runs, want)
		}
	}
}

func TestAPasswordInAStructTagIsBuiltIn(t *testing.T) {
	repo := files{"main.go": "package main\nimport _ \"github.com/openai/openai-go\"\ntype C struct{ AdminPassword string `envDefault:\"hunter\"` }\nfunc main() {}"}
	if leaks := Read(repo).Leaks; len(leaks) != 1 || !leaks[0].BuiltIn {
		t.Errorf("leaks are %+v, want one that is built in", leaks)
	}
}

func TestAMethodThatADecoratorReplacedHasNoOwner(t *testing.T) {
	repo := tool("go(order)", "order.settle()")
	repo.with("main.py", repo["main.py"]+"def wrap(f):\n    return lambda *a: f(*a)\nclass Order:\n    @wrap\n    def settle(self): return 1\n")
	if tools := Read(repo).Tools; len(tools) != 1 {
		t.Errorf("tools are %+v, want one", tools)
	}
}

func TestAFieldNamedForAKeyIsOne(t *testing.T) {
	for logged, want := range map[string]int{"state['planner_api_key']": 1, "state.api_key[:4]": 0, "state.has_api_key": 0, "state.masked_api_key": 0} {
		if leaks := Read(python("def show(state):\n    print(" + logged + ")\n")).Leaks; len(leaks) != want {
			t.Errorf("%s: leaks are %+v, want %d", logged, leaks, want)
		}
	}
}

func TestALoopThatMayAskFirstIsAConversation(t *testing.T) {
	repo := python("while True:\n    text = sys.argv[1] if first() else input()\n    client.chat.completions.create(model='m', messages=[text])\n")
	if runs := Read(repo).Runs; len(runs) != 0 {
		t.Errorf("runs are %+v, want none", runs)
	}
}

func TestAGoToolMayBeDescribedAfterItIsBuilt(t *testing.T) {
	for _, built := range []string{
		"t := anthropic.ToolUnionParamOfTool(anthropic.ToolInputSchemaParam{}, \"look\")\nt.OfTool.Description = anthropic.String(\"Look it up.\")",
		"p := anthropic.ToolParam{Name: \"look\"}\np.Description = anthropic.String(\"Look it up.\")\nt := anthropic.ToolUnionParam{OfTool: &p}",
	} {
		repo := files{"main.go": "package main\nimport \"github.com/anthropics/anthropic-sdk-go\"\nfunc main() {\n" + built +
			"\nc := anthropic.NewClient()\nc.Messages.New(nil, anthropic.MessageNewParams{Tools: []anthropic.ToolUnionParam{t}})\n}"}
		if tools := Read(repo).Tools; len(tools) != 1 || tools[0].Description != "Look it up." {
			t.Errorf("%s: tools are %+v, want one with its description", built, tools)
		}
	}
}
