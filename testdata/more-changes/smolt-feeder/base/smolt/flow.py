from typing import Annotated, TypedDict

from langchain_anthropic import ChatAnthropic
from langchain_core.messages import AnyMessage
from langchain_core.prompts import ChatPromptTemplate, MessagesPlaceholder
from langgraph.graph import START, StateGraph
from langgraph.graph.message import add_messages
from langgraph.prebuilt import ToolNode, tools_condition

from smolt.plant import Plant
from smolt.toolkit import toolkit

PROMPT = ChatPromptTemplate.from_messages([
    ("system", "You manage feeding at a salmon hatchery. Feed less when oxygen falls or pellets go uneaten."),
    MessagesPlaceholder("messages"),
])


class Round(TypedDict):
    messages: Annotated[list[AnyMessage], add_messages]


class Husbandry:
    def __init__(self, plant: Plant) -> None:
        self.plant = plant
        self.tools = toolkit(plant)
        self.chain = PROMPT | ChatAnthropic(model="claude-sonnet-4-6").bind_tools(self.tools)

    def think(self, state: Round) -> dict:
        return {"messages": [self.chain.invoke(state)]}

    def compile(self):
        return (
            StateGraph(Round)
            .add_node("think", self.think)
            .add_node("tools", ToolNode(self.tools, handle_tool_errors=True))
            .add_edge(START, "think")
            .add_conditional_edges("think", tools_condition)
            .add_edge("tools", "think")
            .compile()
        )
