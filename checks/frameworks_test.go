package checks

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"github.com/stripes/stripes/internal/agent"
	"github.com/stripes/stripes/internal/agent/flow"
	"github.com/stripes/stripes/internal/agent/framework"
	"github.com/stripes/stripes/internal/tree/treetest"
	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

// frameworkCase is an archive in testdata/frameworks: a minimal agent, under a header in TOML.
// A line that starts with "+" is there only when approval is on, and one that starts with "-" only when it is off.
type frameworkCase struct {
	// Reads and Acts are all its tools, without and with consequences, in sorted order.
	Reads []string `toml:"reads"`
	Acts  []string `toml:"acts"`
	// Steps gives the limit for each version that stands in for VERSION in the manifest. 0 is none, and 1 no loop.
	Steps map[string]float64 `toml:"steps"`
	// OwnLimit means that the code sets the limit, and Server that it has no loop.
	OwnLimit bool `toml:"own-limit"`
	Server   bool `toml:"server"`

	sources files
}

var fileMarker = regexp.MustCompile(`(?m)^-- (\S+) --\r?\n`)

func readFrameworkCase(t *testing.T, path string) *frameworkCase {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	c, parts := &frameworkCase{sources: files{}}, fileMarker.Split(string(text), -1)
	for i, marker := range fileMarker.FindAllStringSubmatch(string(text), -1) {
		c.sources[marker[1]] = parts[i+1]
	}
	if err := toml.NewDecoder(strings.NewReader(parts[0])).DisallowUnknownFields().Decode(c); err != nil {
		t.Fatal(err)
	}
	if len(c.Reads) == 0 || len(c.Acts) == 0 || len(c.Steps) == 0 {
		t.Fatal("the header needs reads, acts and steps")
	}
	return c
}

func (c *frameworkCase) variant(version string, approval bool) files {
	kept, dropped := "-", "+"
	if approval {
		kept, dropped = dropped, kept
	}
	all := files{}
	for name, source := range c.sources {
		var text strings.Builder
		for line := range strings.Lines(source) {
			if !strings.HasPrefix(line, dropped) {
				text.WriteString(strings.TrimPrefix(line, kept))
			}
		}
		all[name] = strings.ReplaceAll(text.String(), "VERSION", version)
	}
	return all
}

func (c *frameworkCase) expectTools(t *testing.T, a *agent.Agent) {
	t.Helper()
	var reads, acts []string
	for _, tool := range a.Offered() {
		if len(tool.Actions) == 0 {
			reads = append(reads, tool.Name)
		} else {
			acts = append(acts, tool.Name)
		}
	}
	slices.Sort(reads)
	slices.Sort(acts)
	if !slices.Equal(reads, c.Reads) || !slices.Equal(acts, c.Acts) {
		t.Errorf("%v read and %v act, want %v and %v", reads, acts, c.Reads, c.Acts)
	}
}

func (c *frameworkCase) expectSteps(t *testing.T, a *agent.Agent, want float64) {
	t.Helper()
	if loops := !c.Server && want != 1; a.Server != c.Server || (len(a.Loops()) > 0) != loops {
		t.Fatalf("server is %v with %d loops, want server %v and loops %v", a.Server, len(a.Loops()), c.Server, loops)
	}
	for _, run := range a.Loops() {
		if got := lowestSteps(run.Limits); got.Value != want || (got.Value != 0 && !got.Default) != c.OwnLimit {
			t.Errorf("the loop at %s has the limits %+v, want %v steps", cite(run.Location), run.Limits, want)
		}
	}
}

func expectControlled(t *testing.T, outcome Outcome, want bool) {
	t.Helper()
	got := outcome.Capabilities[slices.IndexFunc(outcome.Capabilities, func(c report.Capability) bool {
		return c.ID == scoring.ConsequentialActionsControlled
	})]
	if got.Status != report.Assessed || (got.Rating >= 2) != want {
		t.Errorf("%s is %s %d: %s", got.ID, got.Status, got.Rating, got.Reason)
	}
}

func TestFrameworks(t *testing.T) {
	paths, err := filepath.Glob("testdata/frameworks/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no fixtures: %v", err)
	}
	for _, path := range paths {
		c := readFrameworkCase(t, path)
		for version, steps := range c.Steps {
			for name, approval := range map[string]bool{"unguarded": false, "approved": true} {
				t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar")+"/"+version+"/"+name, func(t *testing.T) {
					t.Parallel()
					p := projectIn(t, treetest.Folder(t, c.variant(version, approval)))
					a := agent.Link(p)
					c.expectTools(t, a)
					expectControlled(t, Run(p, a), approval)
					c.expectSteps(t, a, steps)
				})
			}
		}
	}
}

// pythonUsing and typescriptUsing are programs that depend on one version of a library, and give it the tool refund.
func pythonUsing(requirement, body string) files {
	return files{"requirements.txt": requirement + "\n", "main.py": "import asyncio, sys, requests\ndef refund(order: str):\n" +
		"    'Refunds an order.'\n    return requests.post('https://shop.test/refunds', json={'order': order}).text\n" + body + "\n"}
}

func typescriptUsing(pkg, version, body string) files {
	return files{
		"package.json": fmt.Sprintf(`{"type": "module", "dependencies": {%q: %q}}`, pkg, version),
		"main.ts": "import { z } from 'zod';\nconst about = { name: 'refund', description: 'Refunds an order.' };\n" +
			"const schema = z.object({ order: z.string() });\n" +
			"const refund = async ({ order }) => (await fetch('https://shop.test/refunds', { method: 'POST', body: order })).text();\n" + body + "\n",
	}
}

// stepLimits lists the lowest step limit of each loop, with 0 for none.
func stepLimits(t *testing.T, in files) []float64 {
	t.Helper()
	var all []float64
	for _, run := range agent.Link(projectIn(t, treetest.Folder(t, in))).Loops() {
		all = append(all, lowestSteps(run.Limits).Value)
	}
	return all
}

func lowestSteps(limits []flow.Limit) (lowest flow.Limit) {
	for _, l := range limits {
		if l.Unit == framework.Steps && !l.Off && (lowest.Value == 0 || l.Value < lowest.Value) {
			lowest = l
		}
	}
	return lowest
}

func TestFrameworkLimits(t *testing.T) {
	const (
		deep   = "from deepagents import create_deep_agent\ncreate_deep_agent(tools=[refund]).invoke({'messages': sys.argv[1]})"
		react  = " import ReActAgent\nReActAgent(tools=[refund]).run(sys.argv[1])"
		deepTS = `import { createDeepAgent } from 'deepagents'; import { tool } from 'langchain';
const agent = createDeepAgent({ tools: [tool(refund, { ...about, schema })] });
`
		volt = `import { Agent, createTool } from '@voltagent/core';
await new Agent({ instructions: 'Help.', tools: [createTool({ ...about, parameters: schema, execute: refund })] }).generateText(process.argv[2]);`
		stagehand = `import { Stagehand } from '@browserbasehq/stagehand';
await new Stagehand({}).agent({ systemPrompt: 'Help.' }).execute({ instruction: process.argv[2] });`
	)
	for name, test := range map[string]struct {
		in   files
		want float64
	}{
		"Deep Agents 0.0.11":        {pythonUsing("deepagents==0.0.11", deep), 25},
		"Deep Agents 0.1.0":         {pythonUsing("deepagents==0.1.0", deep), 1000},
		"Deep Agents 0.5.0":         {pythonUsing("deepagents==0.5.0", deep), 9999},
		"Deep Agents.js 1.6.1":      {typescriptUsing("deepagents", "1.6.1", deepTS+"await agent.invoke({ messages: process.argv[2] });"), 25},
		"Deep Agents.js 1.7.0":      {typescriptUsing("deepagents", "1.7.0", deepTS+"await agent.invoke({ messages: process.argv[2] });"), 10000},
		"LlamaIndex workflow ReAct": {pythonUsing("llama-index-core==0.12.46", "from llama_index.core.agent.workflow"+react), 0},
		"LlamaIndex older ReAct":    {pythonUsing("llama-index-core==0.12.46", "from llama_index.core.agent"+react), 10},
		"LlamaIndex ReAct 0.13.0":   {pythonUsing("llama-index-core==0.13.0", "from llama_index.core.agent"+react), 20},
		"VoltAgent 0.1.86":          {typescriptUsing("@voltagent/core", "0.1.86", volt), 10},
		"VoltAgent 1.1.19":          {typescriptUsing("@voltagent/core", "1.1.19", volt), 5},
		"Stagehand 3.0.3":           {typescriptUsing("@browserbasehq/stagehand", "3.0.3", stagehand), 10},
		"Stagehand 3.0.6":           {typescriptUsing("@browserbasehq/stagehand", "3.0.6", stagehand), 20},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := stepLimits(t, test.in); !slices.Equal(got, []float64{test.want}) {
				t.Errorf("the loops stop at %v steps, want one at %v", got, test.want)
			}
		})
	}
}
