import { Command, INTERRUPT, isInterrupted } from '@langchain/langgraph';
import { graph } from './graph.js';
import { checkWithClerk } from './terminal.js';

const options = { configurable: { thread_id: 'entry' }, recursionLimit: 30 };

let state = await graph.invoke({ messages: [{ role: 'user', content: process.argv.slice(2).join(' ') }] }, options);
while (isInterrupted(state)) {
  const agreed = await checkWithClerk(JSON.stringify(state[INTERRUPT][0].value));
  state = await graph.invoke(new Command({ resume: agreed ? 'yes' : 'no' }), options);
}
console.log(state.messages.at(-1)?.content);
