import { tool } from "@openai/agents"
import { z } from "zod"
import { store } from "../store.js"

export const fittingNotes = tool({
  name: "fitting_notes",
  description: "Get the cast's measurements and the designer's remarks for a show. Use before searching.",
  parameters: z.object({ production: z.number().int() }),
  execute: async ({ production }) => store(`/productions/${production}/fittings`),
})

export const searchRails = tool({
  name: "search_rails",
  description: "Find garments by period, colour or size, in our own stock and in hire catalogues.",
  parameters: z.object({ words: z.string() }),
  execute: async ({ words }) => store(`/garments?q=${encodeURIComponent(words)}`),
})
