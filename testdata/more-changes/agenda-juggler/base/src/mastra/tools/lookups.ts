import { createTool } from "@mastra/core/tools"
import { z } from "zod"
import { eventApi } from "../../lib/event-api"

export const runningOrder = createTool({
  id: "running-order",
  description: "List today's sessions with rooms, capacities and free slots. Read this before proposing anything.",
  inputSchema: z.object({}),
  execute: async () => eventApi("GET", "/agenda/today"),
})

export const speakerMessages = createTool({
  id: "speaker-messages",
  description: "Fetch what a session's presenter has written to the organisers, newest first.",
  inputSchema: z.object({ sessionId: z.number().int() }),
  execute: async ({ sessionId }) => eventApi("GET", `/sessions/${sessionId}/messages`),
})
