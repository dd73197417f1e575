from langchain.chat_models import init_chat_model
from langchain_core.messages import SystemMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

from .profile import PROFILE
from .tools import TOOLKIT

BRIEF = "You arrange canal lock passages. Check that the boat fits before you book anything."


class OutOfRounds(RuntimeError):
    pass


class Passage(MessagesState):
    rounds: int


def plan(state: Passage) -> dict:
    if state["rounds"] >= PROFILE.max_rounds:
        raise OutOfRounds(f"no answer after {state['rounds']} rounds")
    llm = init_chat_model(PROFILE.model).bind_tools(TOOLKIT, parallel_tool_calls=False)
    reply = llm.invoke([SystemMessage(BRIEF)] + state["messages"])
    return {"messages": [reply], "rounds": state["rounds"] + 1}


def compile_flow():
    return (
        StateGraph(Passage)
        .add_node("plan", plan)
        .add_node("tools", ToolNode(TOOLKIT, handle_tool_errors=True))
        .add_edge(START, "plan")
        .add_conditional_edges("plan", tools_condition)
        .add_edge("tools", "plan")
        .compile(checkpointer=InMemorySaver())
    )
