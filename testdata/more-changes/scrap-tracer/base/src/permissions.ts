import { createInterface } from "node:readline/promises"
import type { CanUseTool } from "@anthropic-ai/claude-agent-sdk"

export const askEngineer: CanUseTool = async (toolName, input) => {
  const rl = createInterface({ input: process.stdin, output: process.stderr })
  const answer = await rl.question(`${toolName} ${JSON.stringify(input)}\nAllow? (y/N) `)
  rl.close()
  return answer.trim() === "y"
    ? { behavior: "allow", updatedInput: input }
    : { behavior: "deny", message: "The quality engineer said no." }
}
