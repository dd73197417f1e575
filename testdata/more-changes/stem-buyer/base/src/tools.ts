import { tool } from '@langchain/core/tools';
import { z } from 'zod';
import { Market } from './market.js';

const market = new Market();

const upcomingEvents = tool(({ days }) => market.send('GET', `/events?days=${days}`), {
  name: 'upcoming_events',
  description: "Arrangements ordered for the next few days, with stem counts and the clients' wishes.",
  schema: z.object({ days: z.number().int() }),
});

const searchLots = tool(({ flower }) => market.send('GET', `/lots?q=${encodeURIComponent(flower)}`), {
  name: 'search_lots',
  description: "Today's offers for one variety: grower, length, price per stem.",
  schema: z.object({ flower: z.string() }),
});

const buyLot = tool((order) => market.send('POST', '/purchases', order), {
  name: 'buy_lot',
  description: "Spend the shop's money on stems from an offer. Purchases cannot be cancelled.",
  schema: z.object({ lot: z.string(), stems: z.number().int() }),
});

export const browsing = [upcomingEvents, searchLots];
export const spending = [buyLot];
