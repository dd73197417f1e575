import { tool } from "ai"
import { z } from "zod"
import { site } from "../site.js"

export const pourCard = tool({
  description: "Volume, mix, inspection status and subcontractors' diary entries for one element. Read it first.",
  inputSchema: z.object({ pour: z.number().int() }),
  execute: ({ pour }) => site(`/pours/${pour}`),
})

export const forecast = tool({
  description: "Hourly temperature, rain and wind at the site. Check it before choosing a slot.",
  inputSchema: z.object({ day: z.iso.date() }),
  execute: ({ day }) => site(`/weather/${day}`),
})
