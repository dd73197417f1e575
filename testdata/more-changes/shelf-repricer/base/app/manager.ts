import { stdin, stdout } from "node:process"
import { createInterface } from "node:readline/promises"

export async function managerAgrees(proposal: string): Promise<boolean> {
  if (!stdin.isTTY) return false
  const rl = createInterface({ input: stdin, output: stdout })
  const reply = await rl.question(`${proposal} (yes/no) `).finally(() => rl.close())
  return reply.trim() === "yes"
}
