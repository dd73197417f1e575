import type { AIMessage } from '@langchain/core/messages';
import { ask } from './ask.js';
import { graph } from './graph.js';

const LIMIT = 20;
const config = { configurable: { thread_id: 'cli' }, recursionLimit: LIMIT };

let state = await graph.invoke({ messages: [{ role: 'user', content: process.argv[2] }] }, config);
for (let round = 0; (await graph.getState(config)).next.length > 0; round++) {
  if (round >= LIMIT) throw new Error('Too many rounds');
  const pending = (state.messages.at(-1) as AIMessage).tool_calls;
  if (!(await ask(JSON.stringify(pending)))) throw new Error('Not signed off');
  state = await graph.invoke(null, config);
}
console.log(state.messages.at(-1)?.content);
