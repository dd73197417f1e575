import { Agent, tool } from '@openai/agents';
import { z } from 'zod';
import { fleet } from './fleet.js';

const showHire = tool({
  name: 'show_hire',
  description: "Get the vehicle, the paid period and the driver's messages for a rental.",
  parameters: z.object({ hire: z.number() }),
  async execute({ hire }) {
    return fleet.request('GET', `/hires/${hire}`);
  },
});

const unlockVan = tool({
  name: 'unlock_van',
  description: 'Open the doors and release the immobiliser remotely. Check the rental first.',
  parameters: z.object({ van: z.number() }),
  needsApproval: async () => true,
  async execute({ van }) {
    return fleet.request('POST', `/vans/${van}/unlock`);
  },
});

export const controller = new Agent({
  name: 'Fleet controller',
  instructions: 'You help drivers who are locked out. Only unlock a van during its paid period.',
  tools: [showHire, unlockVan],
});
