import readline from 'node:readline/promises'
import type { CanUseTool } from '@anthropic-ai/claude-agent-sdk'

export const askTeacher: CanUseTool = async (name, input) => {
  const rl = readline.createInterface({ input: process.stdin, output: process.stderr })
  const said = await rl.question(`${name}\n${JSON.stringify(input, null, 2)}\nAllow? (y/N) `)
  rl.close()
  if (said.trim() === 'y') return { behavior: 'allow', updatedInput: input }
  return { behavior: 'deny', message: 'The teacher said no.' }
}
