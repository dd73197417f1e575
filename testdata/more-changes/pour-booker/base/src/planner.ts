import { openai } from "@ai-sdk/openai"
import { stepCountIs, ToolLoopAgent } from "ai"
import { orderConcrete, textCrew } from "./tools/actions.js"
import { forecast, pourCard } from "./tools/lookups.js"

const RULES = "You plan concrete pours. No pour without a passed inspection, below 3 C or in heavy rain."

export async function plan(question: string): Promise<string> {
  const planner = new ToolLoopAgent({
    model: openai("gpt-4.1"),
    instructions: RULES,
    tools: { pourCard, forecast, orderConcrete, textCrew },
    stopWhen: stepCountIs(12),
  })
  const result = await planner.generate({ prompt: question })
  if (result.finishReason !== "stop") throw new Error(`Plan unfinished (${result.finishReason})`)
  return result.text
}
