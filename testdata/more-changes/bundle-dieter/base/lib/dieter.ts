import { anthropic } from "@ai-sdk/anthropic"
import { ToolLoopAgent, stepCountIs } from "ai"
import { toolkit } from "./toolkit.js"
import type { Workspace } from "./workspace.js"

const ROLE = "You shrink JavaScript bundles without changing behaviour. Prefer narrower and lazy imports."

export async function diet(app: Workspace, goal: string) {
  const agent = new ToolLoopAgent({
    model: anthropic("claude-sonnet-4-6"),
    instructions: ROLE,
    tools: toolkit(app),
    stopWhen: stepCountIs(24),
  })
  const result = await agent.generate({ prompt: goal })
  if (result.finishReason !== "stop") throw new Error(`Unfinished after ${result.steps.length} steps`)
  return result.text
}
