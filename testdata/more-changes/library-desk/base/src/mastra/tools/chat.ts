import { createTool } from '@mastra/core/tools';
import { z } from 'zod';

const STAFF_CHANNELS = new Set(['front-desk', 'stacks']);

export const chatTool = createTool({
  id: 'post-note',
  description: 'Send a short message to colleagues in the front-desk or stacks channel.',
  inputSchema: z.object({ channel: z.string(), text: z.string() }),
  execute: async ({ channel, text }) => {
    if (!STAFF_CHANNELS.has(channel)) throw new Error(`Not a staff channel: ${channel}`);
    const res = await fetch(`${process.env.CHAT_URL}/channels/${channel}/messages`, {
      method: 'POST',
      headers: { authorization: `Bearer ${process.env.CHAT_TOKEN}` },
      body: JSON.stringify({ text }),
    });
    if (!res.ok) throw new Error(`Chat answered ${res.status}`);
    return { posted: true };
  },
});
