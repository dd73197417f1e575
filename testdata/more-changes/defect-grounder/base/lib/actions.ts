import type {FleetApi} from './FleetApi.js';

export type Action = {
	name: string;
	description: string;
	fields: Record<string, string>;
	consent?: boolean;
	run(api: FleetApi, input: Record<string, string>): Promise<string>;
};

const CONTRACT_GARAGES = new Set(['northside-commercials', 'ringroad-tyres']);

export const ACTIONS: Action[] = [
	{
		name: 'walkaround_reports',
		description: 'List what drivers wrote in their checks today, with live fault codes. Use it first.',
		fields: {depot: 'Depot name'},
		run: (api, {depot}) => api.send('GET', `/checks?depot=${encodeURIComponent(depot)}`),
	},
	{
		name: 'ground_vehicle',
		description: 'Mark a van as unfit to drive and cancel its routes. Use it for brake, steering or tyre faults.',
		fields: {vehicle: 'Fleet number', reason: 'The defect, in one line'},
		consent: true,
		run: (api, {vehicle, reason}) => api.send('POST', '/groundings', {vehicle, reason}),
	},
	{
		name: 'book_repair',
		description: 'Order an inspection in the next free workshop slot. Use it for any defect that needs a mechanic.',
		fields: {vehicle: 'Fleet number', garage: 'northside-commercials or ringroad-tyres'},
		async run(api, {vehicle, garage}) {
			if (!CONTRACT_GARAGES.has(garage)) {
				throw new Error(`${garage} is not a contract garage`);
			}
			return api.send('POST', '/work-orders', {vehicle, garage});
		},
	},
];
