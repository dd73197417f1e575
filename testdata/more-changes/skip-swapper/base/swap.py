import asyncio
import sys
from pathlib import Path

from agents import Runner

from office.clerk import clerk
from office.yard import Job, Yard

TURNS = 14


async def office_agrees(item) -> bool:
    answer = await asyncio.to_thread(input, f"{item.name} {item.arguments}\nGo ahead? (y/N) ")
    return answer.strip().lower() in ("y", "yes")


async def handle(message: str) -> str:
    job = Job(yard=Yard())
    result = await Runner.run(clerk, message, context=job, max_turns=TURNS)
    while result.interruptions:
        state = result.to_state()
        for item in result.interruptions:
            if await office_agrees(item):
                state.approve(item)
            else:
                state.reject(item)
        result = await Runner.run(clerk, state, max_turns=TURNS)
    return result.final_output


if __name__ == "__main__":
    print(asyncio.run(handle(Path(sys.argv[1]).read_text())))
