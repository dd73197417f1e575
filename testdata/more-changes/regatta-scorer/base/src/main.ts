import OpenAI from 'openai';
import { definitions, invoke } from './functions.js';

const ROUNDS = 12;
const RULES = 'You score dinghy races by Portsmouth Yardstick and the low-point system.';

async function score(request: string): Promise<string> {
  const client = new OpenAI();
  const input: OpenAI.Responses.ResponseInput = [{ role: 'user', content: request }];
  let round = 0;
  while (round++ < ROUNDS) {
    const response = await client.responses.create({ model: 'gpt-4.1', instructions: RULES, input, tools: definitions });
    const calls = response.output.filter((item) => item.type === 'function_call');
    if (calls.length === 0) return response.output_text;
    for (const call of calls) {
      const output = await invoke(call.name, JSON.parse(call.arguments)).catch((error) => `Failed: ${error.message}`);
      input.push(call, { type: 'function_call_output', call_id: call.call_id, output });
    }
  }
  throw new Error(`Still unscored after ${ROUNDS} rounds`);
}

console.log(await score(process.argv.slice(2).join(' ')));
