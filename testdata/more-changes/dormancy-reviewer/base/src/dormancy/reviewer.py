from agents import Agent, CodeInterpreterTool

from .actions import BANK_TOOLS
from .corebank import Claim

BRIEF = """You review claims on dormant savings accounts.
Go no further if the identity check failed. Compound the interest in code, never in your head.
Finish with a case note of three sentences at most."""

calculator = CodeInterpreterTool(tool_config={"type": "code_interpreter", "container": {"type": "auto"}})

reviewer = Agent[Claim](
    name="Dormancy reviewer",
    model="gpt-4.1",
    instructions=BRIEF,
    tools=[*BANK_TOOLS, calculator],
)
