import { balancer } from "./lib/balancer";

async function main() {
  const { text, finishReason } = await balancer.generate({ prompt: process.argv[2] });
  if (finishReason !== "stop") throw new Error(`No plan yet (${finishReason})`);
  console.log(text);
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
