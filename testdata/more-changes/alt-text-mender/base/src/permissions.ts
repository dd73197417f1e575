import { createInterface } from 'node:readline/promises'
import type { CanUseTool } from '@anthropic-ai/claude-agent-sdk'

export const askEditor: CanUseTool = async (toolName, input) => {
  const rl = createInterface(process.stdin, process.stderr)
  const reply = await rl.question(`\n${toolName}\n${JSON.stringify(input, null, 2)}\nAllow? (y/N) `)
  rl.close()
  if (reply.trim() === 'y') return { behavior: 'allow', updatedInput: input }
  return { behavior: 'deny', message: 'The editor turned this down.' }
}
