import type { AIMessage } from '@langchain/core/messages';
import { END, MemorySaver, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { ToolNode } from '@langchain/langgraph/prebuilt';
import { ChatOpenAI } from '@langchain/openai';
import settings from './settings.json' with { type: 'json' };
import { browsing, spending } from './tools.js';

type State = typeof MessagesAnnotation.State;

const ROLE = 'You buy cut flowers for a small shop. Allow ten percent for breakage.';
const llm = new ChatOpenAI({ model: settings.model }).bindTools([...browsing, ...spending]);

async function plan({ messages }: State) {
  return { messages: [await llm.invoke([{ role: 'system', content: ROLE }, ...messages])] };
}

function next({ messages }: State) {
  const calls = (messages.at(-1) as AIMessage).tool_calls ?? [];
  if (calls.length === 0) return END;
  return calls.some((call) => spending.some((t) => t.name === call.name)) ? 'purchase' : 'browse';
}

export const graph = new StateGraph(MessagesAnnotation)
  .addNode('plan', plan)
  .addNode('browse', new ToolNode(browsing))
  .addNode('purchase', new ToolNode([...browsing, ...spending]))
  .addEdge(START, 'plan')
  .addConditionalEdges('plan', next)
  .addEdge('browse', 'plan')
  .addEdge('purchase', 'plan')
  .compile({ checkpointer: new MemorySaver(), interruptBefore: settings.pauseBefore as 'purchase'[] });
