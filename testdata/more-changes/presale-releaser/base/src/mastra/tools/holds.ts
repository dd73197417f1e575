import { createTool } from "@mastra/core/tools"
import { z } from "zod"
import { boxOffice } from "../../lib/box-office"

export const listHolds = createTool({
  id: "list-holds",
  description: "Show an event's reserved blocks, their uptake and the promoter's notes. Call it first.",
  inputSchema: z.object({ eventId: z.number().int().describe("Event number") }),
  execute: async ({ eventId }) => boxOffice.get(`events/${eventId}/holds`).json(),
})

export const releaseHold = createTool({
  id: "release-hold",
  description: "Put a block's unsold seats on general sale. This cannot be undone once they sell.",
  inputSchema: z.object({
    holdId: z.number().int().describe("The block to open up"),
    seats: z.number().int().positive().describe("How many seats to put on sale"),
  }),
  requireApproval: true,
  execute: async ({ holdId, seats }) => boxOffice.post(`holds/${holdId}/release`, { json: { seats } }).json(),
})
