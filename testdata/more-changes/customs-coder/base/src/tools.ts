import { tool } from '@langchain/core/tools';
import { z } from 'zod';
import { request } from './broker.js';

const invoice = tool(({ id }) => request('GET', `/consignments/${id}/invoice`), {
  name: 'read_invoice',
  description: "Get the shipper's own wording, values and origin for each line.",
  schema: z.object({ id: z.number() }),
});

const tariff = tool(({ words }) => request('GET', `/tariff?q=${encodeURIComponent(words)}`), {
  name: 'search_tariff',
  description: 'Find commodity codes and duty rates that match a kind of goods.',
  schema: z.object({ words: z.string() }),
});

const lodge = tool((entry) => request('POST', '/declarations', entry), {
  name: 'lodge_declaration',
  description: 'Submit the entry to customs, which makes the duty payable.',
  schema: z.object({ id: z.number(), codes: z.array(z.string()) }),
});

export const tools = [invoice, tariff, lodge];
export const binding = new Set(['lodge_declaration']);
