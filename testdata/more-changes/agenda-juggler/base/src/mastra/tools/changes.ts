import { createTool } from "@mastra/core/tools"
import { z } from "zod"
import { eventApi } from "../../lib/event-api"

export const moveSession = createTool({
  id: "move-session",
  description: "Change a talk's room and start time on the public programme and the door screens.",
  inputSchema: z.object({ sessionId: z.number().int(), room: z.string(), startsAt: z.string() }),
  requireApproval: true,
  execute: async ({ sessionId, ...slot }) => eventApi("PATCH", `/sessions/${sessionId}`, slot),
})

export const alertAttendees = createTool({
  id: "alert-attendees",
  description: "Push a phone notification to everyone who bookmarked a talk. Use it after a move.",
  inputSchema: z.object({ sessionId: z.number().int(), text: z.string() }),
  requireApproval: true,
  execute: async (alert) => eventApi("POST", "/notifications/send", alert),
})
