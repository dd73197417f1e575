import { createTool } from "@mastra/core/tools";
import { z } from "zod";
import { petbook } from "../../petbook";

const dates = { from: z.iso.date(), to: z.iso.date() };

export const petRecord = createTool({
  id: "pet-record",
  description: "Breed, vaccination dates and the owner's care notes for one dog",
  inputSchema: z.object({ petId: z.number() }),
  execute: async ({ petId }) => petbook(`/pets/${petId}`),
});

export const freeRuns = createTool({
  id: "free-runs",
  description: "Which kennels are empty for the whole of a date range, with nightly prices",
  inputSchema: z.object(dates),
  execute: async ({ from, to }) => petbook(`/availability?from=${from}&to=${to}`),
});

export const reserveStay = createTool({
  id: "reserve-stay",
  description: "Book a kennel and charge the deposit to the card the owner has on file",
  inputSchema: z.object({ petId: z.number(), run: z.string(), ...dates }),
  requireApproval: true,
  execute: async (stay) => petbook("/stays", stay),
});
