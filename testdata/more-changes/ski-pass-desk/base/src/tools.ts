import { tool } from 'ai';
import { z } from 'zod';
import { config } from './config.js';
import { request } from './resort.js';

let daysCredited = 0;

export const tools = {
  readCase: tool({
    description: 'Get the complaint as the guest typed it, and their pass number.',
    inputSchema: z.object({ id: z.number().int() }),
    execute: ({ id }) => request('GET', `/cases/${id}`),
  }),
  gateScans: tool({
    description: 'List when and where a pass was used, with lift closures on those days.',
    inputSchema: z.object({ pass: z.number().int() }),
    execute: ({ pass }) => request('GET', `/passes/${pass}/scans`),
  }),
  creditDays: tool({
    description: "Refund whole ski days to the guest's card once a closure is confirmed.",
    inputSchema: z.object({ pass: z.number().int(), days: z.number().int().positive() }),
    execute: async ({ pass, days }) => {
      if (daysCredited + days > config.creditCeilingDays) {
        throw new Error(`At most ${config.creditCeilingDays} days can be refunded per case`);
      }
      daysCredited += days;
      return request('POST', '/refunds', { pass, days });
    },
  }),
};
