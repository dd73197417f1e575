import { tool } from "@openai/agents"
import { z } from "zod"
import { config } from "../config.js"
import { store } from "../store.js"

export const hireCostume = tool({
  name: "hire_costume",
  description: "Order and pay for a garment from an outside house. Only when our stock has nothing suitable.",
  parameters: z.object({ garment: z.string(), weeks: z.number().int() }),
  needsApproval: true,
  execute: async (order) => store("/hires", order),
})

export const messageWorkroom = tool({
  name: "message_workroom",
  description: `Email a job, such as an alteration, to one of: ${config.workrooms.join(", ")}.`,
  parameters: z.object({ to: z.string(), text: z.string() }),
  async execute({ to, text }) {
    if (!config.workrooms.includes(to)) throw new Error(`${to} is not one of our workrooms`)
    return store("/mail/send", { to, text })
  },
})
