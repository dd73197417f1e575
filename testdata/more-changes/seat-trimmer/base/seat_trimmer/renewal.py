from agents import Agent, Runner, ToolApprovalItem

from .session import Session
from .tools import TOOLS

BRIEF = (
    "You prepare subscription renewals. Leave about a tenth of headroom above the seats in use, "
    "and finish with a two-line note for the account manager."
)

trimmer = Agent[Session](name="Seat Trimmer", model="gpt-4.1", instructions=BRIEF, tools=TOOLS)


def manager_agrees(item: ToolApprovalItem) -> bool:
    reply = input(f"{item.name} {item.arguments} - go ahead? [y/N] ")
    return reply.strip().lower() in {"y", "yes"}


async def prepare(request: str, session: Session) -> str:
    result = await Runner.run(trimmer, request, context=session, max_turns=session.turn_budget)
    while result.interruptions:
        state = result.to_state()
        for item in result.interruptions:
            if manager_agrees(item):
                state.approve(item)
            else:
                state.reject(item)
        result = await Runner.run(trimmer, state, max_turns=session.turn_budget)
    return result.final_output
