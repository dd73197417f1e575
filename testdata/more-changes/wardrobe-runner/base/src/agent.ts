import { Agent } from "@openai/agents"
import { config } from "./config.js"
import { hireCostume, messageWorkroom } from "./tools/actions.js"
import { fittingNotes, searchRails } from "./tools/lookups.js"

export const wardrobe = new Agent({
  name: "Wardrobe",
  model: config.model,
  instructions: "You pull costumes for a theatre. Prefer altering our own stock to hiring.",
  tools: [fittingNotes, searchRails, hireCostume, messageWorkroom],
})
