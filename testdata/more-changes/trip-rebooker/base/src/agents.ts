import { Agent } from '@openai/agents';
import { config } from './config.js';
import { changeTicket, findTrains, getBooking, grantVoucher } from './tools.js';

const goodwill = new Agent({
  name: 'Goodwill',
  model: config.model,
  instructions: 'Decide whether a delay deserves a voucher.',
  tools: [getBooking, grantVoucher],
});

export const desk = Agent.create({
  name: 'Desk',
  model: config.model,
  instructions: 'Get stranded travellers onto the next sensible train.',
  tools: [getBooking, findTrains, changeTicket],
  handoffs: [goodwill],
});
