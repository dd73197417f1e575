from agno.agent import Agent
from agno.db.in_memory import InMemoryDb
from agno.models.openai import OpenAIChat

from filler.constants import MODEL_ID, TOOL_CALL_LIMIT
from filler.toolkit import RotaTools


def get_agent() -> Agent:
    return Agent(
        model=OpenAIChat(id=MODEL_ID),
        db=InMemoryDb(),
        instructions=["You fill gaps in a café rota.", "Spread extra shifts fairly."],
        tools=[RotaTools(requires_confirmation_tools=["assign_shift"])],
        tool_call_limit=TOOL_CALL_LIMIT,
    )
