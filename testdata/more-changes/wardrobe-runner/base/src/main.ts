import readline from "node:readline/promises"
import { dress } from "./dress.js"

const rl = readline.createInterface({ input: process.stdin, output: process.stdout })
const ask = async (question: string) => /^y(es)?$/i.test(await rl.question(`${question} (y/N) `))

try {
  console.log(await dress(process.argv.slice(2).join(" "), ask))
} catch (err) {
  console.error(`Could not finish: ${err}`)
  process.exitCode = 1
} finally {
  rl.close()
}
