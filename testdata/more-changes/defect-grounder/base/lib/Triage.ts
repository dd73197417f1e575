import Anthropic from '@anthropic-ai/sdk';
import type {Toolbox} from './Toolbox.js';

const ROLE = 'You triage vehicle defects for a fleet controller. Safety faults come first; cosmetic damage can wait.';

export class Triage {
	private readonly claude = new Anthropic();

	constructor(
		private readonly toolbox: Toolbox,
		private readonly maxRounds = 15,
	) {}

	async run(request: string): Promise<string> {
		const messages: Anthropic.MessageParam[] = [{role: 'user', content: request}];
		for (let round = 0; round < this.maxRounds; round++) {
			const reply = await this.claude.messages.create({
				model: 'claude-sonnet-4-6',
				max_tokens: 3000,
				system: ROLE,
				tools: this.toolbox.definitions,
				messages,
			});
			if (reply.stop_reason === 'end_turn') {
				return reply.content.map(block => (block.type === 'text' ? block.text : '')).join('');
			}
			if (reply.stop_reason !== 'tool_use') {
				throw new Error(`The model stopped early: ${reply.stop_reason}`);
			}
			const results: Anthropic.ToolResultBlockParam[] = [];
			for (const call of reply.content.filter(block => block.type === 'tool_use')) {
				results.push(await this.toolbox.use(call));
			}
			messages.push({role: 'assistant', content: reply.content}, {role: 'user', content: results});
		}
		throw new Error(`Unfinished after ${this.maxRounds} rounds`);
	}
}
