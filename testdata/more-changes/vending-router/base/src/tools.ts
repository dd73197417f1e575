import { tool } from '@openai/agents';
import { z } from 'zod';
import { load, submit } from './fleet.js';

export const stockLevels = tool({
  name: 'stock_levels',
  description: 'Return how full each spiral is in every machine of a district.',
  parameters: z.object({ district: z.string() }),
  execute: ({ district }) => load('/telemetry', { district }),
});

export const faultReports = tool({
  name: 'fault_reports',
  description: 'Read what customers wrote after scanning the code on a machine.',
  parameters: z.object({ machine: z.number() }),
  execute: ({ machine }) => load(`/machines/${machine}/reports`),
});

export const dispatchVan = tool({
  name: 'dispatch_van',
  description: "Send a route to a driver's handset and start their paid shift.",
  parameters: z.object({ van: z.number(), stops: z.array(z.number()) }),
  needsApproval: true,
  execute: (route) => submit('/dispatches', route),
});
