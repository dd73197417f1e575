import type Anthropic from '@anthropic-ai/sdk';
import {ACTIONS} from './actions.js';
import {controllerAgrees} from './consent.js';
import type {FleetApi} from './FleetApi.js';

export class Toolbox {
	constructor(private readonly api: FleetApi) {}

	get definitions(): Anthropic.Tool[] {
		return ACTIONS.map(({name, description, fields}) => ({
			name,
			description,
			input_schema: {
				type: 'object',
				properties: Object.fromEntries(Object.entries(fields).map(([key, about]) => [key, {type: 'string', description: about}])),
				required: Object.keys(fields),
			},
		}));
	}

	async use(call: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
		const result = {type: 'tool_result', tool_use_id: call.id} as const;
		try {
			const action = ACTIONS.find(({name}) => name === call.name);
			if (!action) {
				throw new Error(`No tool is called ${call.name}`);
			}
			if (action.consent && !(await controllerAgrees(`${call.name} ${JSON.stringify(call.input)}?`))) {
				throw new Error('The controller refused');
			}
			return {...result, content: await action.run(this.api, call.input as Record<string, string>)};
		} catch (error) {
			return {...result, content: String(error), is_error: true};
		}
	}
}
