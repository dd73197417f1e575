import { run } from "@openai/agents"
import { wardrobe } from "./agent.js"
import { config } from "./config.js"

export async function dress(request: string, ask: (question: string) => Promise<boolean>) {
  let result = await run(wardrobe, request, config.run)
  while (result.interruptions.length > 0) {
    for (const pending of result.interruptions) {
      if (await ask(`${pending.name} ${pending.arguments}`)) result.state.approve(pending)
      else result.state.reject(pending)
    }
    result = await run(wardrobe, result.state, config.run)
  }
  return result.finalOutput
}
