from langgraph.checkpoint.memory import MemorySaver
from langgraph.prebuilt import create_react_agent

from .actions import ACTIONS

PROMPT = "You find cover for restaurant shifts. Never give one person two shifts in a day."


def make_assistant():
    graph = create_react_agent("openai:gpt-4.1", ACTIONS, prompt=PROMPT, checkpointer=MemorySaver())
    return graph.with_config(recursion_limit=30)
