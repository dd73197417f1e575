import type { ModelMessage } from "ai";
import { producer } from "./producer";

async function advance(messages: ModelMessage[], roundsLeft: number): Promise<string> {
  if (roundsLeft === 0) throw new Error("Out of review rounds");

  const result = await producer.generate({ messages });
  const requests = result.content.filter((part) => part.type === "tool-approval-request");
  if (requests.length === 0) {
    if (result.finishReason !== "stop") throw new Error(`Unfinished: ${result.finishReason}`);
    return result.text;
  }

  const answers = requests.map(({ approvalId, toolCall }) => ({
    type: "tool-approval-response" as const,
    approvalId,
    approved: confirm(`${toolCall.toolName} ${JSON.stringify(toolCall.input)}`),
  }));
  return advance([...messages, ...result.response.messages, { role: "tool", content: answers }], roundsLeft - 1);
}

console.log(await advance([{ role: "user", content: Bun.argv[2] }], 6));
