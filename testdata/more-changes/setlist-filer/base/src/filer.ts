import Anthropic from "@anthropic-ai/sdk";
import config from "../filer.config.json" with { type: "json" };
import { actions } from "./actions.js";
import { ask } from "./ask.js";

const ROLE = "You prepare live performance returns. Match each song to a work code, save the CSV, then lodge it.";

const tools: Anthropic.Tool[] = actions.map(({ name, description, fields }) => ({
	name,
	description,
	input_schema: {
		type: "object",
		required: Object.keys(fields),
		properties: Object.fromEntries(Object.entries(fields).map(([k, v]) => [k, { type: "string", description: v }])),
	},
}));

async function perform(use: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
	const reply = { type: "tool_result", tool_use_id: use.id } as const;
	try {
		const action = actions.find((a) => a.name === use.name);
		if (!action) throw new Error(`no such tool: ${use.name}`);
		if (action.signOff && !(await ask(`${use.name} ${JSON.stringify(use.input)}?`))) {
			throw new Error("the office manager said no");
		}
		return { ...reply, content: await action.run(use.input as Record<string, string>) };
	} catch (err) {
		return { ...reply, content: String(err), is_error: true };
	}
}

export async function fileReturn(task: string): Promise<string> {
	const client = new Anthropic();
	const messages: Anthropic.MessageParam[] = [{ role: "user", content: task }];

	for (let round = 0; round < config.maxRounds; round++) {
		const res = await client.messages.create({ model: config.model, max_tokens: 4096, system: ROLE, tools, messages });
		const uses = res.content.filter((b) => b.type === "tool_use");
		if (uses.length === 0) return res.content.map((b) => (b.type === "text" ? b.text : "")).join("");

		const results = [];
		for (const use of uses) results.push(await perform(use));
		messages.push({ role: "assistant", content: res.content }, { role: "user", content: results });
	}
	throw new Error(`still not finished after ${config.maxRounds} rounds`);
}
