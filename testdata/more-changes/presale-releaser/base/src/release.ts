import { managerAgrees } from "./lib/manager"
import { mastra } from "./mastra"

const MAX_DECISIONS = 20

const request = process.argv.slice(2).join(" ")
const agent = mastra.getAgent("releaser")
let output = await agent.generate(request)

for (let asked = 0; output.finishReason === "suspended" && asked < MAX_DECISIONS; asked++) {
  const { toolCallId, toolName, args } = output.suspendPayload
  const call = { runId: output.runId!, toolCallId }
  output = (await managerAgrees(toolName, args))
    ? await agent.approveToolCallGenerate(call)
    : await agent.declineToolCallGenerate(call)
}

if (output.error) throw output.error
if (output.finishReason !== "stop") throw new Error(`Run ended early: ${output.finishReason}`)
console.log(output.text)
