import { confirm } from '@inquirer/prompts';
import { run } from '@openai/agents';
import { desk } from './agents.js';
import { config } from './config.js';

async function main(request: string) {
  const options = { maxTurns: config.maxTurns };
  let result = await run(desk, request, options);
  while (result.interruptions?.length) {
    for (const item of result.interruptions) {
      const agreed = await confirm({ message: `${item.name} ${item.arguments}`, default: false });
      if (agreed) result.state.approve(item);
      else result.state.reject(item);
    }
    result = await run(desk, result.state, options);
  }
  console.log(result.finalOutput);
}

main(process.argv.slice(2).join(' ')).catch((error) => {
  console.error(error);
  process.exit(1);
});
