import {z} from 'zod';
import type {FarmApi} from './FarmApi.js';
import type {PlanStore} from './PlanStore.js';

export interface Action {
	name: string;
	description: string;
	schema: z.ZodObject;
	confirm?: boolean;
	run(args: any): Promise<unknown>;
}

export const buildActions = (farm: FarmApi, plans: PlanStore): Action[] => [
	{
		name: 'read_paddocks',
		description: 'List grass cover, rest days and field notes for the whole farm. Use it before any move.',
		schema: z.object({}),
		run: () => farm.request('GET', '/paddocks'),
	},
	{
		name: 'shift_mob',
		description: 'Redraw the virtual fence so that the collars walk a group of cows to new grass.',
		schema: z.object({mob: z.int().describe('Group to move'), paddock: z.int().describe('Destination')}),
		confirm: true,
		run: ({mob, paddock}) => farm.request('PUT', `/mobs/${mob}/fence`, {paddock}),
	},
	{
		name: 'save_plan',
		description: 'Write a grazing rotation to a file. Use it when asked to look several days ahead.',
		schema: z.object({name: z.string().describe('File name'), text: z.string().describe('Markdown')}),
		run: ({name, text}) => plans.save(name, text),
	},
];
