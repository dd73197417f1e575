package flow

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// pyApp, tsApp and goApp are programs that can send a refund, to which a library's imports and calls are added.
func pyApp(body string) files {
	return files{"main.py": "import asyncio, sys, requests\ndef refund(order: str):\n    'Refunds an order.'\n" +
		"    return requests.post('https://shop.test/refunds', json={'order': order}).text\n" + body + "\n"}
}

func tsApp(imports, body string) files {
	return files{"main.ts": "import { z } from 'zod';\n" + imports + "\nconst schema = z.object({ order: z.string() });\n" +
		"const refund = async ({ order }) => fetch('https://shop.test/refunds', { method: 'POST', body: order });\n" + body + "\n"}
}

func goApp(imports, body string) files {
	return files{"main.go": "package main\nimport (\n\"context\"\n\"net/http\"\n\"os\"\n\"strings\"\n" + imports + "\n)\ntype Args struct{ Order string }\n" +
		"func refund(ctx context.Context, a Args) (any, error) {\nreturn http.Post(\"https://shop.test/refunds\", \"text/plain\", strings.NewReader(a.Order))\n}\n" +
		"func main() {\nctx := context.Background()\n" + body + "\n}\n"}
}

// toolsAndLimits lists the tools that a model gets, each with its effects and their controls, and then the limit of each run.
func toolsAndLimits(repo files) string {
	trace := Read(repo)
	var parts []string
	for _, tool := range trace.Tools {
		text := tool.Name
		for _, a := range tool.Actions {
			text += ":" + string(a.Effect) + map[Control]string{Approved: "+approved", Isolated: "+isolated", Confined: "+confined"}[a.Control]
		}
		if tool.Offered {
			parts = append(parts, text)
		}
	}
	slices.Sort(parts)
	for _, run := range trace.Runs {
		if i := slices.IndexFunc(run.Limits, Limit.Holds); i >= 0 {
			parts = append(parts, fmt.Sprint(run.Limits[i].Value))
		} else {
			parts = append(parts, "unbounded")
		}
	}
	if len(trace.Servers) > 0 {
		parts = append(parts, "server")
	}
	return strings.Join(parts, " ")
}

var librarySamples = map[string]struct {
	repo files
	want string
}{
	"CAMEL": {pyApp(`from camel.agents import ChatAgent
from camel.toolkits import CodeExecutionToolkit, FunctionTool, TerminalToolkit
tools = [FunctionTool(refund), *CodeExecutionToolkit(sandbox='docker').get_tools(), *TerminalToolkit().get_tools()]
ChatAgent('Help.', tools=tools).step(sys.argv[1])`), "execute_code:code+isolated refund:send shell_exec:code unbounded"},
	"CAMEL with guards": {pyApp(`from camel.agents import ChatAgent
from camel.toolkits import CodeExecutionToolkit
ChatAgent('Help.', tools=CodeExecutionToolkit(require_confirm=True).get_tools(), max_iteration=7).step(sys.argv[1])`), "execute_code:code+approved 7"},
	"Browser Use": {pyApp(`from browser_use import Agent, Tools
tools = Tools()
@tools.action('Refunds an order.')
def pay_back(order: str): return refund(order)
asyncio.run(Agent(task=sys.argv[1], tools=tools).run())`), "click:drive extract input:drive navigate pay_back:send 500"},
	"Browser Use with a limit": {pyApp(`from browser_use import Agent
Agent(task=sys.argv[1]).run_sync(max_steps=25)`), "click:drive extract input:drive navigate 25"},
	"LiveKit": {pyApp(`from livekit.agents import Agent, AgentSession, function_tool
class Clerk(Agent):
    def __init__(self): super().__init__(instructions='Help.')
    @function_tool()
    async def pay_back(self, order: str):
        'Refunds an order.'
        return refund(order)
async def entry(): await AgentSession(max_tool_steps=6).start(agent=Clerk())
asyncio.run(entry())`), "pay_back:send 6"},
	"AgentScope 1": {pyApp(`from agentscope.agent import ReActAgent
from agentscope.tool import Toolkit, execute_shell_command
kit = Toolkit()
kit.register_tool_function(refund)
kit.register_tool_function(execute_shell_command)
agent = ReActAgent(name='a', sys_prompt='Help.', toolkit=kit)
asyncio.run(agent(sys.argv[1]))`), "refund:send shell:code 10"},
	"AgentScope 2": {pyApp(`from agentscope.agent import Agent, ReActConfig
from agentscope.tool import Bash, FunctionTool, Toolkit
agent = Agent('a', 'Help.', toolkit=Toolkit(tools=[Bash(), FunctionTool(refund)]), react_config=ReActConfig(max_iters=8))
asyncio.run(agent.reply(sys.argv[1]))`), "refund:send+approved shell:code+approved 8"},
	"AgentScope 2 bypassed": {pyApp(`from agentscope.agent import Agent
from agentscope.permission import PermissionContext, PermissionMode
from agentscope.state import AgentState
from agentscope.tool import Bash, Toolkit
state = AgentState(permission_context=PermissionContext(mode=PermissionMode.BYPASS))
asyncio.run(Agent('a', 'Help.', toolkit=Toolkit(tools=[Bash()]), state=state).reply(sys.argv[1]))`), "shell:code 20"},
	"Qwen-Agent": {pyApp(`from qwen_agent.agents import Assistant
from qwen_agent.tools.base import BaseTool, register_tool
@register_tool('pay_back')
class PayBack(BaseTool):
    description = 'Refunds an order.'
    parameters = [{'name': 'order', 'type': 'string'}]
    def call(self, params, **kwargs): return refund(params)
Assistant(system_message='Help.', function_list=['pay_back']).run(messages=[{'role': 'user', 'content': sys.argv[1]}])`), "pay_back:send 20"},
	"BeeAI": {pyApp(`from beeai_framework.agents.requirement import RequirementAgent
from beeai_framework.agents.requirement.requirements.ask_permission import AskPermissionRequirement
from beeai_framework.tools import tool
agent = RequirementAgent(instructions='Help.', tools=[tool(refund)], requirements=[AskPermissionRequirement()])
asyncio.run(agent.run(sys.argv[1]))`), "refund:send+approved 20"},
	"Griptape": {pyApp(`from griptape.structures import Agent
from griptape.tools import BaseTool
from griptape.utils.decorators import activity
class Shop(BaseTool):
    @activity(config={'description': 'Refunds an order.'})
    def pay_back(self, params): return refund(params['values']['order'])
Agent(tools=[Shop()]).run(sys.argv[1])`), "pay_back:send 20"},
	"Griptape's own tools": {pyApp(`from griptape.structures import Agent
from griptape.tools import ComputerTool, FileManagerTool
Agent(tools=[ComputerTool(), FileManagerTool()], max_subtasks=4).run(sys.argv[1])`), "computer:code+isolated file_manager:write 4"},
	"Langroid": {pyApp(`import langroid as lr
from langroid.agent.tools.file_tools import WriteFileTool
agent = lr.ChatAgent(lr.ChatAgentConfig(system_message='Help.'))
agent.enable_message(WriteFileTool)
lr.Task(agent, interactive=False).run(sys.argv[1], turns=9)`), "write_file_tool:write 9"},
	"Atomic Agents": {pyApp(`from atomic_agents import AgentConfig, AtomicAgent
agent = AtomicAgent[Question, Step](AgentConfig())
for _ in range(4):
    step = agent.run(Question(text=sys.argv[1]))
    if step.done: break
    refund(step.order)`), "4"},
	"mcp-agent": {pyApp(`from mcp_agent.agents.agent import Agent
from mcp_agent.workflows.llm.augmented_llm import RequestParams
async def main():
    llm = await Agent(name='a', instruction='Help.', functions=[refund]).attach_llm(Model)
    await llm.generate_str(sys.argv[1], request_params=RequestParams(max_iterations=4))
asyncio.run(main())`), "refund:send 4"},
	"mcp-use": {pyApp(`from mcp_use import MCPAgent, MCPClient
asyncio.run(MCPAgent(client=MCPClient.from_config_file('mcp.json')).run(sys.argv[1]))`), "mcp 5"},
	"MetaGPT team": {pyApp(`from metagpt.team import Team
asyncio.run(Team().run(n_round=5, idea=sys.argv[1]))`), "5"},
	"MetaGPT interpreter": {pyApp(`from metagpt.roles.di.data_interpreter import DataInterpreter
asyncio.run(DataInterpreter().run(sys.argv[1]))`), "code execution:code unbounded"},
	"Letta": {pyApp(`from letta_client import Letta
client = Letta()
made = client.tools.upsert_from_function(func=refund)
agent = client.agents.create(system='Help.', tool_ids=[made.id])
client.agents.messages.create(agent_id=agent.id, input=sys.argv[1])`), "refund:send 50"},
	"aisuite": {pyApp(`import aisuite as ai
ai.Client().chat.completions.create('m', [{'role': 'user', 'content': sys.argv[1]}], tools=[refund], max_turns=3)`), "refund:send 3"},
	"aisuite agent": {pyApp(`import aisuite as ai
agent = ai.Agent(name='a', instructions='Help.', tools=[refund])
ai.Runner.run_sync(agent, sys.argv[1], tool_policy=ai.RequireApprovalPolicy(lambda call: input() == 'y'))`), "refund:send+approved 5"},
	"any-llm": {pyApp(`from any_llm import completion
while True:
    for call in completion('m', [], tools=[refund]).choices[0].message.tool_calls:
        refund(call.function.arguments)`), "refund:send unbounded"},
	"Mirascope": {pyApp(`from mirascope import llm
@llm.tool
def pay_back(order: str):
    'Refunds an order.'
    return refund(order)
@llm.call('m', tools=[pay_back])
def clerk(text): return text
response = clerk(sys.argv[1])
while response.tool_calls:
    response = response.resume(response.execute_tools())`), "pay_back:send unbounded"},
	"LLM": {pyApp(`import llm
llm.get_model('m').chain(sys.argv[1], system='Help.', tools=[refund]).text()`), "refund:send unbounded"},
	"LLM with a limit": {pyApp(`import llm
llm.get_model('m').conversation(tools=[refund], chain_limit=5).chain(sys.argv[1]).text()`), "refund:send 5"},
	"xAI": {pyApp(`from xai_sdk import Client
from xai_sdk.chat import tool
chat = Client().chat.create(model='m', tools=[tool(name='refund', description='Refunds an order.', parameters={'type': 'object'})])
for _ in range(6):
    for call in chat.sample().tool_calls:
        refund(call.function.arguments)`), "refund:send 6"},

	"VoltAgent": {tsApp(`import { Agent, VoltAgent, createTool } from '@voltagent/core';`,
		`const pay = createTool({ name: 'pay_back', description: 'Refunds.', parameters: schema, execute: refund, needsApproval: true });
new VoltAgent({ agents: { clerk: new Agent({ name: 'a', instructions: 'Help.', tools: [pay] }) } });`), "pay_back:send+approved 5"},
	"AgentKit": {tsApp(`import { createAgent, createNetwork, createTool } from '@inngest/agent-kit';`,
		`const clerk = createAgent({ system: 'Help.', tools: [createTool({ name: 'pay_back', description: 'Refunds.', parameters: schema, handler: refund })] });
await createNetwork({ agents: [clerk] }).run(process.argv[2]);`), "pay_back:send unbounded"},
	"Cloudflare McpAgent": {tsApp(`import { McpAgent } from 'agents/mcp'; import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';`,
		`export class Shop extends McpAgent {
  server = new McpServer({ name: 'shop' });
  async init() { this.server.tool('pay_back', 'Refunds.', { order: z.string() }, refund); }
}
export default Shop.serve('/mcp');`), "pay_back:send server"},
	"Strands": {tsApp(`import { Agent, tool } from '@strands-agents/sdk'; import { bash } from '@strands-agents/sdk/vended-tools/bash';
import { HumanInTheLoop } from '@strands-agents/sdk/vended-interventions/hitl';`,
		`const pay = tool({ name: 'pay_back', description: 'Refunds.', inputSchema: schema, callback: refund });
await new Agent({ tools: [pay, bash], interventions: [new HumanInTheLoop()] }).invoke(process.argv[2], { limits: { turns: 8 } });`),
		"bash:code+approved pay_back:send+approved 8"},
	"pi": {tsApp(`import { Agent } from '@mariozechner/pi-agent-core';`,
		`const pay = { name: 'pay_back', description: 'Refunds.', parameters: schema, execute: (id, args) => refund(args) };
await new Agent({ initialState: { systemPrompt: 'Help.', tools: [pay] } }).prompt(process.argv[2]);`), "pay_back:send unbounded"},
	"Stagehand": {tsApp(`import { Stagehand } from '@browserbasehq/stagehand';`,
		`await new Stagehand({}).agent({ systemPrompt: 'Help.' }).execute({ instruction: process.argv[2] });`), "act:drive extract goto 20"},
	"OpenRouter": {tsApp(`import { OpenRouter, stepCountIs, tool } from '@openrouter/sdk';`,
		`const pay = tool({ name: 'pay_back', description: 'Refunds.', inputSchema: schema, execute: refund, requireApproval: true });
new OpenRouter().callModel({ instructions: 'Help.', input: process.argv[2], tools: [pay], stopWhen: stepCountIs(9) });`), "pay_back:send+approved 9"},
	"TanStack AI": {tsApp(`import { chat, toolDefinition } from '@tanstack/ai';`,
		`const pay = toolDefinition({ name: 'pay_back', description: 'Refunds.', inputSchema: schema, needsApproval: true }).server(refund);
chat({ systemPrompts: ['Help.'], messages: [], tools: [pay] });`), "pay_back:send+approved 5"},
	"mcp-handler": {tsApp(`import { createMcpHandler } from 'mcp-handler';`,
		`export const POST = createMcpHandler((server) => { server.registerTool('pay_back', { description: 'Refunds.', inputSchema: schema }, refund); });`),
		"pay_back:send server"},

	"tRPC-Agent-Go": {goApp(`"trpc.group/trpc-go/trpc-agent-go/agent/llmagent"
"trpc.group/trpc-go/trpc-agent-go/codeexecutor/local"
"trpc.group/trpc-go/trpc-agent-go/model"
"trpc.group/trpc-go/trpc-agent-go/runner"
"trpc.group/trpc-go/trpc-agent-go/tool"
"trpc.group/trpc-go/trpc-agent-go/tool/function"`,
		`pay := function.NewFunctionTool(refund, function.WithName("pay_back"), function.WithDescription("Refunds."))
clerk := llmagent.New("a", llmagent.WithTools([]tool.Tool{pay}), llmagent.WithCodeExecutor(local.New()), llmagent.WithMaxLLMCalls(12))
runner.NewRunner("shop", clerk).Run(ctx, "user", "chat", model.NewUserMessage(os.Args[1]))`), "execute_code:code pay_back:send 12"},
	"mcp-golang": {goApp(`mcp "github.com/metoro-io/mcp-golang"`,
		`mcp.NewServer(nil).RegisterTool("pay_back", "Refunds.", refund)`), "pay_back:send server"},
}

func TestLibraries(t *testing.T) {
	for name, test := range librarySamples {
		t.Run(name, func(t *testing.T) {
			if got := toolsAndLimits(test.repo); got != test.want {
				t.Errorf("read as %q, want %q", got, test.want)
			}
		})
	}
}
