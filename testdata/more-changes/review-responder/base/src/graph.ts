import { SystemMessage } from "@langchain/core/messages"
import { END, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph"
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt"
import { ChatOpenAI } from "@langchain/openai"
import { SYSTEM_PROMPT } from "./prompts.js"
import { tools } from "./tools.js"

const model = new ChatOpenAI({ model: "gpt-4.1" }).bindTools(tools)

async function callModel(state: typeof MessagesAnnotation.State) {
  const response = await model.invoke([new SystemMessage(SYSTEM_PROMPT), ...state.messages])
  return { messages: [response] }
}

export const graph = new StateGraph(MessagesAnnotation)
  .addNode("agent", callModel)
  .addNode("tools", new ToolNode(tools))
  .addEdge(START, "agent")
  .addConditionalEdges("agent", toolsCondition, ["tools", END])
  .addEdge("tools", "agent")
  .compile({ checkpointer: new MemorySaver() })
