import { AIMessage, SystemMessage } from '@langchain/core/messages';
import { END, interrupt, MemorySaver, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { ToolNode } from '@langchain/langgraph/prebuilt';
import { ChatOpenAI } from '@langchain/openai';
import { binding, tools } from './tools.js';

type State = typeof MessagesAnnotation.State;
const GUIDE = 'You classify imports. Apply the general interpretative rules in order.';
const calls = (state: State) => (state.messages.at(-1) as AIMessage).tool_calls ?? [];

async function classify(state: State) {
  const model = new ChatOpenAI({ model: 'gpt-4.1' }).bindTools(tools);
  return { messages: [await model.invoke([new SystemMessage(GUIDE), ...state.messages])] };
}

function clerk(state: State) {
  const held = calls(state).filter((call) => binding.has(call.name));
  if (held.length > 0 && interrupt(held) !== 'yes') throw new Error('The clerk refused the declaration');
  return {};
}

export const graph = new StateGraph(MessagesAnnotation)
  .addNode('classify', classify)
  .addNode('clerk', clerk)
  .addNode('tools', new ToolNode(tools))
  .addEdge(START, 'classify')
  .addConditionalEdges('classify', (state) => (calls(state).length ? 'clerk' : END))
  .addEdge('clerk', 'tools')
  .addEdge('tools', 'classify')
  .compile({ checkpointer: new MemorySaver() });
