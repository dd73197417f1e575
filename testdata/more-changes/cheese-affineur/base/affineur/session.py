from agents import Runner

from .agent import affineur
from .settings import settings


async def consult(question: str) -> str:
    result = await Runner.run(affineur, question, max_turns=settings.max_turns)
    while result.interruptions:
        state = result.to_state()
        for item in result.interruptions:
            if input(f"{item.name} {item.arguments}\nGo ahead? [y/N] ").strip().lower() == "y":
                state.approve(item)
            else:
                state.reject(item)
        result = await Runner.run(affineur, state, max_turns=settings.max_turns)
    return result.final_output
