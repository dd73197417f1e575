import OpenAI from 'openai';
import {z} from 'zod';
import type {Action} from './actions.js';

const INSTRUCTIONS = 'You plan rotational grazing. Graze the highest cover first and respect spray withholding periods.';

export class Shifter {
	private readonly openai = new OpenAI();

	constructor(
		private readonly actions: Action[],
		private readonly ask: (question: string) => Promise<boolean>,
		private readonly maxRounds = 10,
	) {}

	async run(request: string): Promise<string> {
		let input: OpenAI.Responses.ResponseInput = [{role: 'user', content: request}];
		let previous: string | undefined;

		for (let round = 0; round < this.maxRounds; round++) {
			const response = await this.openai.responses.create({
				model: 'gpt-4.1',
				instructions: INSTRUCTIONS,
				previous_response_id: previous,
				input,
				tools: this.actions.map(({name, description, schema}) => (
					{type: 'function' as const, name, description, parameters: z.toJSONSchema(schema), strict: false}
				)),
			});
			if (response.status !== 'completed') throw new Error(`Model response was ${response.status}`);
			const calls = response.output.filter(item => item.type === 'function_call');
			if (calls.length === 0) return response.output_text;

			previous = response.id;
			input = [];
			for (const call of calls) {
				const output = await this.perform(call.name, call.arguments);
				input.push({type: 'function_call_output', call_id: call.call_id, output});
			}
		}
		throw new Error(`No answer after ${this.maxRounds} rounds`);
	}

	private async perform(name: string, json: string): Promise<string> {
		try {
			const action = this.actions.find(candidate => candidate.name === name);
			if (!action) throw new Error(`Unknown tool ${name}`);
			const args = action.schema.parse(JSON.parse(json));
			if (action.confirm && !(await this.ask(`${name} ${json}`))) throw new Error('The herd manager declined');
			return JSON.stringify({result: await action.run(args)});
		} catch (error) {
			return JSON.stringify({error: String(error)});
		}
	}
}
