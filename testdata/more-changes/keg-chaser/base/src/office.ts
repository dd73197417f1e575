import readline from 'node:readline/promises'

export async function officeAgrees(proposal: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false
  const rl = readline.createInterface({ input: process.stdin, output: process.stderr })
  const reply = await rl.question(`${proposal} (yes/no) `)
  rl.close()
  return reply.trim() === 'yes'
}
