import { api } from './api.js';

export interface Skill {
  name: string;
  description?: string;
  params: string[];
  readOnly: boolean;
  run(args: Record<string, string>): Promise<string>;
}

export const skills: Skill[] = [
  {
    name: 'search_venues',
    description: 'List rooms free on a day, with prices and reviews.',
    params: ['day'],
    readOnly: true,
    run: ({ day }) => api('GET', `/venues?day=${encodeURIComponent(day)}`),
  },
  {
    name: 'pay_deposit',
    description: 'Charge the company card to hold a room. Not refundable.',
    params: ['venue', 'day'],
    readOnly: false,
    run: (args) => api('POST', '/deposits', args),
  },
];
