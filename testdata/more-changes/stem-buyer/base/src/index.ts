import { createInterface } from 'node:readline/promises';
import { HumanMessage, type AIMessage } from '@langchain/core/messages';
import { graph } from './graph.js';
import settings from './settings.json' with { type: 'json' };

const config = { configurable: { thread_id: 'morning' }, recursionLimit: settings.recursionLimit };
const io = createInterface({ input: process.stdin, output: process.stdout });

let state = await graph.invoke({ messages: [new HumanMessage(process.argv[2])] }, config);
for (let baskets = 0; (await graph.getState(config)).next.length > 0; baskets++) {
  if (baskets >= 10) throw new Error('Too many baskets for one morning');
  console.dir((state.messages.at(-1) as AIMessage).tool_calls, { depth: null });
  if ((await io.question('Go ahead? [y/N] ')) !== 'y') throw new Error('Stopped by the florist');
  state = await graph.invoke(null, config);
}
io.close();
console.log(state.messages.at(-1)?.content);
