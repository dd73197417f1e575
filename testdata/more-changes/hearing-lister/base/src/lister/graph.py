from typing import Literal

from langchain_anthropic import ChatAnthropic
from langchain_core.messages import SystemMessage, ToolMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.types import Command, interrupt

from lister.tools import ACTIONS, LOOKUPS

MAX_ROUNDS = 16
POLICY = "You relist tribunal hearings. Pick the first session every party can attend, then notify them."


class Listing(MessagesState):
    rounds: int


def think(state: Listing) -> dict:
    if state["rounds"] >= MAX_ROUNDS:
        raise RuntimeError(f"still no date after {MAX_ROUNDS} rounds")
    model = ChatAnthropic(model="claude-sonnet-4-5").bind_tools(LOOKUPS + ACTIONS)
    reply = model.invoke([SystemMessage(POLICY), *state["messages"]])
    return {"messages": [reply], "rounds": state["rounds"] + 1}


def route(state: Listing) -> str:
    wanted = {call["name"] for call in state["messages"][-1].tool_calls}
    if not wanted:
        return END
    return "sign_off" if wanted & {action.name for action in ACTIONS} else "tools"


def sign_off(state: Listing) -> Command[Literal["tools", "think"]]:
    calls = state["messages"][-1].tool_calls
    if interrupt(calls) == "sign":
        return Command(goto="tools")
    refusals = [ToolMessage("The officer refused.", tool_call_id=c["id"], status="error") for c in calls]
    return Command(goto="think", update={"messages": refusals})


def build():
    flow = StateGraph(Listing)
    flow.add_node("think", think)
    flow.add_node("sign_off", sign_off)
    flow.add_node("tools", ToolNode(LOOKUPS + ACTIONS, handle_tool_errors=True))
    flow.add_edge(START, "think")
    flow.add_conditional_edges("think", route, ["sign_off", "tools", END])
    flow.add_edge("tools", "think")
    return flow.compile(checkpointer=InMemorySaver())
