import { Agent } from "@mastra/core/agent"
import { alertAttendees, moveSession } from "../tools/changes"
import { runningOrder, speakerMessages } from "../tools/lookups"

const BRIEF = "You repair a conference programme. Move as few sessions as you can, and never overfill a room."

export const juggler = new Agent({
  id: "juggler",
  name: "Agenda Juggler",
  instructions: BRIEF,
  model: "openai/gpt-4.1",
  tools: { runningOrder, speakerMessages, moveSession, alertAttendees },
  defaultOptions: { maxSteps: 12 },
})
