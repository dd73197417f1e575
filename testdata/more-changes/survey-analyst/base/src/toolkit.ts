import { tool } from 'ai';
import { z } from 'zod';
import { api } from './api.js';
import { compute } from './compute.js';

const TEAM_LISTS = new Set(['research@example.com', 'product@example.com']);

export const toolkit = {
  fetchAnswers: tool({
    description: 'Download every response to one survey, including free text.',
    inputSchema: z.object({ survey: z.number() }),
    execute: ({ survey }) => api('GET', `/surveys/${survey}/answers`),
  }),
  crunch: tool({
    description: 'Run Python for statistics and return what it prints.',
    inputSchema: z.object({ code: z.string() }),
    execute: ({ code }) => compute(code),
  }),
  mailDigest: tool({
    description: 'Send the finished summary to a mailing list.',
    inputSchema: z.object({ to: z.string(), text: z.string() }),
    async execute({ to, text }) {
      if (!TEAM_LISTS.has(to)) throw new Error(`${to} is not a team list`);
      return api('POST', '/mail', { to, text });
    },
  }),
};
