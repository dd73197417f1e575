import { createInterface } from "node:readline/promises"
import type { RunToolApprovalItem } from "@openai/agents"

export async function controllerAgrees(item: RunToolApprovalItem): Promise<boolean> {
  const rl = createInterface({ input: process.stdin, output: process.stderr })
  const reply = await rl.question(`${item.name} ${item.arguments} (y/N) `)
  rl.close()
  return reply.trim() === "y"
}
