import readline from "node:readline/promises"
import { HumanMessage } from "@langchain/core/messages"
import { Command, INTERRUPT, isInterrupted } from "@langchain/langgraph"
import { graph } from "./graph.js"

const rl = readline.createInterface(process.stdin, process.stdout)
const config = { configurable: { thread_id: "cli" }, recursionLimit: 40 }

let state = await graph.invoke({ messages: [new HumanMessage(process.argv[2])] }, config)
while (isInterrupted(state)) {
  const answer = await rl.question(`${JSON.stringify(state[INTERRUPT][0].value)} (yes/no) `)
  state = await graph.invoke(new Command({ resume: answer || "no" }), config)
}
rl.close()
console.log(state.messages.at(-1)?.content)
