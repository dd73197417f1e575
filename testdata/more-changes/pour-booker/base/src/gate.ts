import { createInterface } from "node:readline/promises"

export async function engineerAgrees(proposal: string): Promise<boolean> {
  const rl = createInterface({ input: process.stdin, output: process.stderr })
  try {
    return /^y(es)?$/i.test((await rl.question(`${proposal} (y/N) `)).trim())
  } finally {
    rl.close()
  }
}
