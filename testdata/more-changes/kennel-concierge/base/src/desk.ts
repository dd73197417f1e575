import { confirm } from "@inquirer/prompts";
import { mastra } from "./mastra";

const maxSteps = 8;
const maxPauses = 4;

const agent = mastra.getAgent("concierge");
const ownerMessage = process.argv[2];

let output = await agent.generate(ownerMessage, { maxSteps });
for (let pauses = 0; output.finishReason === "suspended"; pauses++) {
  if (pauses >= maxPauses) throw new Error("Too many booking attempts for one message");
  const { toolName, toolCallId, args } = output.suspendPayload;
  const resume = { runId: output.runId!, toolCallId, maxSteps };
  const yes = await confirm({ message: `${toolName} ${JSON.stringify(args)}`, default: false });
  output = yes ? await agent.approveToolCallGenerate(resume) : await agent.declineToolCallGenerate(resume);
}

if (output.error) throw output.error;
console.log(output.text);
