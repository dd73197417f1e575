import { confirm } from '@clack/prompts';
import { mastra } from './mastra';

const agent = mastra.getAgent('librarian');
const request = process.argv.slice(2).join(' ');

let output = await agent.generate(request, { maxSteps: 8 });
while (output.finishReason === 'suspended') {
  const { toolCallId, toolName, args } = output.suspendPayload;
  const call = { runId: output.runId!, toolCallId };
  const answer = await confirm({ message: `${toolName} ${JSON.stringify(args)}`, initialValue: false });
  output = answer === true ? await agent.approveToolCallGenerate(call) : await agent.declineToolCallGenerate(call);
}
if (output.error) throw output.error;
console.log(output.text);
