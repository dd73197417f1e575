import operator
from typing import Annotated, TypedDict

from langchain_anthropic import ChatAnthropic
from langchain_core.messages import SystemMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.graph.message import add_messages
from langgraph.prebuilt import ToolNode, tools_condition

from attendance import SCHOOL
from attendance.office_tools import OFFICE_TOOLS

ROLE = 'You account for pupils missing from morning registration. Read family messages before you text anyone.'


class Morning(TypedDict):
    messages: Annotated[list, add_messages]
    model_calls: Annotated[int, operator.add]


class OutOfCalls(Exception):
    pass


def think(state: Morning):
    if state['model_calls'] >= SCHOOL['max_model_calls']:
        raise OutOfCalls(f"gave up after {state['model_calls']} model calls")
    llm = ChatAnthropic(model=SCHOOL['model']).bind_tools(OFFICE_TOOLS, parallel_tool_calls=False)
    answer = llm.invoke([SystemMessage(content=ROLE)] + state['messages'])
    return {'messages': [answer], 'model_calls': 1}


flow = (
    StateGraph(Morning)
    .add_node('think', think)
    .add_node('tools', ToolNode(OFFICE_TOOLS, handle_tool_errors=True))
    .add_edge(START, 'think')
    .add_conditional_edges('think', tools_condition)
    .add_edge('tools', 'think')
    .compile(checkpointer=InMemorySaver())
)
