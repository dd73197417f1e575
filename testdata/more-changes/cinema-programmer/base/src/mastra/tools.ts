import { createTool } from '@mastra/core/tools';
import { z } from 'zod';
import { load, submit } from '../boxoffice.js';
import { managerSays } from '../manager.js';

export const admissions = createTool({
  id: 'admissions',
  description: 'Tickets sold for each film and showtime in a given week.',
  inputSchema: z.object({ week: z.number() }),
  execute: async ({ week }) => load('/admissions', { week }),
});

export const offers = createTool({
  id: 'distributor-offers',
  description: 'Titles available to play, with rental terms and the sales pitch for each.',
  inputSchema: z.object({ week: z.number() }),
  execute: async ({ week }) => load('/offers', { week }),
});

export const bookFilm = createTool({
  id: 'book-film',
  description: 'Sign the rental for a title and pay its minimum guarantee.',
  inputSchema: z.object({ offer: z.number(), screen: z.number() }),
  execute: async (booking) => {
    const agreed = await managerSays(`Book offer ${booking.offer} on screen ${booking.screen}`);
    if (!agreed) throw new Error('The manager turned this booking down');
    return submit('/bookings', booking);
  },
});
