import { createInterface } from "node:readline/promises"
import { mastra } from "./mastra"

async function organiserAgrees(toolName: string, args: unknown) {
  const rl = createInterface({ input: process.stdin, output: process.stdout })
  const reply = await rl.question(`${toolName} ${JSON.stringify(args)}\nType "go" to allow: `)
  rl.close()
  return reply.trim() === "go"
}

const agent = mastra.getAgent("juggler")
const problem = process.argv.slice(2).join(" ")
let output = await agent.generate(problem)

for (let round = 0; round < 8 && output.finishReason === "suspended"; round++) {
  const { toolCallId, toolName, args } = output.suspendPayload
  const call = { runId: output.runId!, toolCallId }
  output = (await organiserAgrees(toolName, args))
    ? await agent.approveToolCallGenerate(call)
    : await agent.declineToolCallGenerate(call)
}

if (output.error) throw output.error
if (output.finishReason !== "stop") throw new Error(`Did not finish: ${output.finishReason}`)
console.log(output.text)
