from typing import Annotated, TypedDict

from langchain_anthropic import ChatAnthropic
from langchain_core.messages import SystemMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph, add_messages
from langgraph.prebuilt import ToolNode, tools_condition

from panel import OPTIONS
from panel.abilities import ABILITIES

PERSONA = "You schedule job interviews. Keep to the candidate's working hours, and never judge candidates."


class Booking(TypedDict):
    messages: Annotated[list, add_messages]
    calls_made: int


class Coordinator:
    def __init__(self):
        self.llm = ChatAnthropic(model=OPTIONS['model']).bind_tools(ABILITIES, parallel_tool_calls=False)

    def __call__(self, state: Booking):
        if state['calls_made'] >= OPTIONS['model_calls']:
            raise RuntimeError(f"Not finished after {state['calls_made']} model calls.")
        answer = self.llm.invoke([SystemMessage(PERSONA)] + state['messages'])
        return {'messages': [answer], 'calls_made': state['calls_made'] + 1}


def assemble():
    return (
        StateGraph(Booking)
        .add_node('coordinator', Coordinator())
        .add_node('tools', ToolNode(ABILITIES, handle_tool_errors=True))
        .add_edge(START, 'coordinator')
        .add_conditional_edges('coordinator', tools_condition)
        .add_edge('tools', 'coordinator')
        .compile(checkpointer=InMemorySaver())
    )
