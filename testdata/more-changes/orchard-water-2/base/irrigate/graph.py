from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import MemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

from .tools import KIT

ROLE = "You plan orchard irrigation. Use as little water as the trees need."


def plan(state):
    llm = ChatOpenAI(model="gpt-4.1").bind_tools(KIT)
    return {"messages": [llm.invoke([("system", ROLE)] + state["messages"])]}


flow = StateGraph(MessagesState)
flow.add_node("plan", plan)
flow.add_node("tools", ToolNode(KIT))
flow.add_edge(START, "plan")
flow.add_conditional_edges("plan", tools_condition)
flow.add_edge("tools", "plan")
app = flow.compile(checkpointer=MemorySaver())
