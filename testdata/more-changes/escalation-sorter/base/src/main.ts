import { randomUUID } from "node:crypto"
import { createInterface } from "node:readline/promises"
import { Command, INTERRUPT, isInterrupted } from "@langchain/langgraph"
import { graph } from "./graph.js"
import { options } from "./options.js"

const config = { configurable: { thread_id: randomUUID() }, recursionLimit: options.maxTurns * 3 + 2 }
const terminal = createInterface({ input: process.stdin, output: process.stdout })

try {
  let state = await graph.invoke({ messages: [{ role: "user", content: process.argv[2] }] }, config)
  while (isInterrupted(state)) {
    console.log(JSON.stringify(state[INTERRUPT][0].value, null, 2))
    const answer = await terminal.question("Go ahead? (y/N) ")
    state = await graph.invoke(new Command({ resume: answer === "y" ? "accept" : "decline" }), config)
  }
  console.log(state.messages.at(-1)?.text)
} finally {
  terminal.close()
}
