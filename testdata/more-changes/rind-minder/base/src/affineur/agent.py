from pydantic import BaseModel
from pydantic_ai import Agent, DeferredToolRequests

from affineur.cave import Cave
from affineur.toolsets import cellar, stock


class Verdict(BaseModel):
    finding: str
    next_steps: list[str]


affineur = Agent(
    "anthropic:claude-sonnet-4-5",
    deps_type=Cave,
    output_type=[Verdict, DeferredToolRequests],
    instructions="You look after maturing cheese. Prefer small climate changes to write-offs.",
    toolsets=[cellar, stock.approval_required()],
)
