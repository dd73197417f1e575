import { SystemMessage } from '@langchain/core/messages';
import { MemorySaver, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { ToolNode, toolsCondition } from '@langchain/langgraph/prebuilt';
import { ChatOpenAI } from '@langchain/openai';
import { tools } from './tools.js';

const RULES = 'You maintain a DNS zone. Make the smallest change that works.';
const llm = new ChatOpenAI({ model: 'gpt-4.1' }).bindTools(tools);

async function think({ messages }: typeof MessagesAnnotation.State) {
  return { messages: [await llm.invoke([new SystemMessage(RULES), ...messages])] };
}

export const graph = new StateGraph(MessagesAnnotation)
  .addNode('think', think)
  .addNode('tools', new ToolNode(tools))
  .addEdge(START, 'think')
  .addConditionalEdges('think', toolsCondition)
  .addEdge('tools', 'think')
  .compile({ checkpointer: new MemorySaver(), interruptBefore: ['tools'] });
