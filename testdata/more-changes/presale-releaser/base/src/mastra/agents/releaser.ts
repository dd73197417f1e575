import { Agent } from "@mastra/core/agent"
import { listHolds, releaseHold } from "../tools/holds"
import { notify } from "../tools/notify"

export const releaser = new Agent({
  id: "releaser",
  name: "Presale releaser",
  instructions: "You tidy up ticket holds after a presale. Always keep wheelchair and companion seats held.",
  model: "anthropic/claude-sonnet-4-5",
  tools: { listHolds, releaseHold, notify },
  defaultOptions: { maxSteps: 12 },
})
