import { openai } from "@ai-sdk/openai"
import { stepCountIs, ToolLoopAgent } from "ai"
import type { Till } from "./till.js"
import { createToolkit } from "./toolkit.js"

const BRIEF = "You clear slow stock for a homeware chain. Prefer the smallest reduction that will work."

export async function reprice(till: Till, request: string): Promise<string> {
  const agent = new ToolLoopAgent({
    model: openai("gpt-4.1"),
    instructions: BRIEF,
    tools: createToolkit(till),
    stopWhen: stepCountIs(14),
  })
  const result = await agent.generate({ prompt: request })
  if (result.finishReason !== "stop") {
    throw new Error(`Unfinished after ${result.steps.length} steps (${result.finishReason})`)
  }
  return result.text
}
