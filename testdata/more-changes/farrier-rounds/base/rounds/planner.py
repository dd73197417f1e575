from agno.agent import Agent
from agno.models.openai import OpenAIChat

from rounds import tools

RULES = ["You plan a farrier's day.", "Group horses by yard and keep driving short."]


def make_planner(call_budget: int = 30) -> Agent:
    return Agent(
        model=OpenAIChat(id="gpt-4.1-mini"),
        instructions=RULES,
        tools=[tools.horses_due, tools.owner_notes, tools.book_visit],
        tool_call_limit=call_budget,
    )
