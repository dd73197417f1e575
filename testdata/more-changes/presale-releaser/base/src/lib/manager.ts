import { createInterface } from "node:readline/promises"

export async function managerAgrees(action: string, args: unknown) {
  const rl = createInterface({ input: process.stdin, output: process.stderr })
  const answer = await rl.question(`${action} ${JSON.stringify(args)} (y/N) `)
  rl.close()
  return /^y(es)?$/i.test(answer.trim())
}
