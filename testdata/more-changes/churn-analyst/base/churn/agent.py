from langchain.agents import create_agent
from langgraph.checkpoint.memory import InMemorySaver

from churn.middleware import stack
from churn.tools import TOOLS

PROMPT = "You find out why customers leave. Back each claim with data."


def build():
    return create_agent(
        "anthropic:claude-sonnet-4-6",
        tools=TOOLS,
        system_prompt=PROMPT,
        middleware=stack(),
        checkpointer=InMemorySaver(),
    )
