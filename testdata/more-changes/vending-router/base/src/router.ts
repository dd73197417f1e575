import { Agent, run } from '@openai/agents';
import { supervisorAgrees } from './prompt.js';
import { dispatchVan, faultReports, stockLevels } from './tools.js';

const INSTRUCTIONS = 'You plan vending restocks. Visit empty and faulty machines first.';

const router = new Agent({
  name: 'Router',
  instructions: INSTRUCTIONS,
  tools: [stockLevels, faultReports, dispatchVan],
});

export async function plan(task: string, maxTurns = 12) {
  let result = await run(router, task, { maxTurns });
  while (result.interruptions.length > 0) {
    for (const pending of result.interruptions) {
      if (await supervisorAgrees(JSON.stringify(pending.rawItem))) result.state.approve(pending);
      else result.state.reject(pending);
    }
    result = await run(router, result.state, { maxTurns });
  }
  return result.finalOutput;
}
