import { tool } from 'ai';
import { z } from 'zod';

const CHANNELS = new Set(['research', 'product']);
const headers = { authorization: `Bearer ${process.env.HUB_TOKEN}` };

export const readResponses = tool({
  description: 'Download every answer, free-text comments included, for one questionnaire.',
  inputSchema: z.object({ survey: z.number() }),
  execute: async ({ survey }) => {
    const res = await fetch(`${process.env.HUB_URL}/surveys/${survey}/responses`, { headers });
    if (!res.ok) throw new Error(`Download failed: ${res.status}`);
    return res.text();
  },
});

export const postDigest = tool({
  description: 'Send the finished summary to a chat channel. Call it once, at the end.',
  inputSchema: z.object({ channel: z.string(), markdown: z.string() }),
  execute: async ({ channel, markdown }) => {
    if (!CHANNELS.has(channel)) throw new Error(`${channel} is not a team channel`);
    const res = await fetch(`${process.env.HUB_URL}/chat/${channel}/messages`, { method: 'POST', headers, body: markdown });
    if (!res.ok) throw new Error(`Posting failed: ${res.status}`);
    return 'Posted.';
  },
});
