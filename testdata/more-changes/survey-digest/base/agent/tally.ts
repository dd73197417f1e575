import { Sandbox } from '@vercel/sandbox';
import { tool } from 'ai';
import { z } from 'zod';

export const tally = tool({
  description: 'Run a Node.js script that counts or cross-tabulates answers, and return what it prints.',
  inputSchema: z.object({ script: z.string() }),
  execute: async ({ script }) => {
    const box = await Sandbox.create({ runtime: 'node22', timeout: 60_000 });
    try {
      const done = await box.runCommand('node', ['-e', script]);
      if (done.exitCode !== 0) throw new Error(await done.stderr());
      return await done.stdout();
    } finally {
      await box.stop();
    }
  },
});
