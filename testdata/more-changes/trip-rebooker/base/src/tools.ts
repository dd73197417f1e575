import { tool } from '@openai/agents';
import { z } from 'zod';
import { config } from './config.js';
import * as rail from './rail.js';

export const getBooking = tool({
  name: 'get_booking',
  description: "Show the legs, fare and the traveller's own notes. Call this first.",
  parameters: z.object({ ref: z.string().describe('Booking reference') }),
  execute: async ({ ref }) => rail.booking(ref),
});

export const findTrains = tool({
  name: 'find_trains',
  description: 'List the next departures with free seats between two stations.',
  parameters: z.object({ from: z.string(), to: z.string() }),
  execute: async ({ from, to }) => rail.departures(from, to),
});

export const changeTicket = tool({
  name: 'change_ticket',
  description: 'Move the traveller to another train and charge any difference in fare.',
  parameters: z.object({ ref: z.string(), train: z.string() }),
  needsApproval: true,
  execute: async ({ ref, train }) => rail.exchange(ref, train),
});

export const grantVoucher = tool({
  name: 'grant_voucher',
  description: 'Pay the traveller a small sum as an apology for a long delay.',
  parameters: z.object({ ref: z.string(), amount: z.number() }),
  async execute({ ref, amount }) {
    if (amount > config.voucherLimit) throw new Error(`The most you can give is ${config.voucherLimit}`);
    return rail.voucher(ref, amount);
  },
});
