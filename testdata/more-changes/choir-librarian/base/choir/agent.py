from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langgraph.checkpoint.memory import InMemorySaver

from choir.tools import hire_copies, search_lenders, shelf_count

PROMPT = "You are a choir librarian. Keep to one edition and spend as little as you can."


def build():
    return create_agent(
        "openai:gpt-4.1",
        tools=[shelf_count, search_lenders, hire_copies],
        system_prompt=PROMPT,
        middleware=[HumanInTheLoopMiddleware(interrupt_on={"hire_copies": True})],
        checkpointer=InMemorySaver(),
    )
