import { ChatAnthropic } from "@langchain/anthropic"
import { AIMessage, SystemMessage, ToolMessage } from "@langchain/core/messages"
import { Annotation, Command, END, interrupt, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph"
import { ToolNode } from "@langchain/langgraph/prebuilt"
import { options } from "./options.js"
import { customerFacing, tools } from "./tools.js"

const State = Annotation.Root({
  ...MessagesAnnotation.spec,
  turns: Annotation<number>({ reducer: (a, b) => a + b, default: () => 0 }),
})
type Case = typeof State.State

const PERSONA = "You are a second-line support engineer. Check known issues before you answer. End with a handover note."
const model = new ChatAnthropic({ model: options.model }).bindTools(tools)
const callsOf = (state: Case) => (state.messages.at(-1) as AIMessage).tool_calls ?? []

async function think(state: Case) {
  if (state.turns >= options.maxTurns) throw new Error(`No resolution after ${state.turns} turns`)
  const reply = await model.invoke([new SystemMessage(PERSONA), ...state.messages])
  return { messages: [reply], turns: 1 }
}

function route(state: Case) {
  const calls = callsOf(state)
  if (calls.length === 0) return END
  return calls.some((call) => customerFacing.has(call.name)) ? "review" : "act"
}

function review(state: Case) {
  const calls = callsOf(state)
  if (interrupt(calls) === "accept") return new Command({ goto: "act" })
  const messages = calls.map((call) => new ToolMessage({ tool_call_id: call.id!, content: "The engineer declined." }))
  return new Command({ goto: "think", update: { messages } })
}

export const graph = new StateGraph(State)
  .addNode("think", think)
  .addNode("review", review, { ends: ["act", "think"] })
  .addNode("act", new ToolNode(tools))
  .addEdge(START, "think")
  .addConditionalEdges("think", route, ["review", "act", END])
  .addEdge("act", "think")
  .compile({ checkpointer: new MemorySaver() })
