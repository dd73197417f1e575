import { berthingMaster } from "./mastra/agents/berthing-master";

const request = process.argv.slice(2).join(" ");
const reply = await berthingMaster.generate(request, { maxSteps: 8 });

if (reply.error) throw reply.error;
if (reply.finishReason !== "stop") {
  console.error(`Did not finish (${reply.finishReason})`);
  process.exit(2);
}
console.log(reply.text);
