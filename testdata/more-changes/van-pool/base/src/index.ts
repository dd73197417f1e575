import readline from 'node:readline/promises';
import { run } from '@openai/agents';
import { controller } from './controller.js';

const options = { maxTurns: 8 };

async function main(request: string) {
  const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
  let result = await run(controller, request, options);
  while (result.interruptions.length) {
    for (const item of result.interruptions) {
      const reply = await rl.question(`${item.name} ${item.arguments} (y/n) `);
      if (reply === 'y') result.state.approve(item);
      else result.state.reject(item);
    }
    result = await run(controller, result.state, options);
  }
  rl.close();
  console.log(result.finalOutput);
}

main(process.argv.slice(2).join(' ')).catch((error) => {
  console.error(error);
  process.exit(1);
});
