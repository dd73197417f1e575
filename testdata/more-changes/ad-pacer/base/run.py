import asyncio
import sys

from agents import Agent, Runner

from pacer.campaigns import TOOLS
from pacer.settings import SETTINGS


async def main(request: str) -> None:
    profile = SETTINGS["agent"]
    pacer = Agent(name="Pacer", model=profile["model"], instructions=profile["instructions"], tools=TOOLS)
    step = request
    while True:
        outcome = await Runner.run(pacer, step, max_turns=SETTINGS["run"]["max_turns"])
        if not outcome.interruptions:
            break
        step = outcome.to_state()
        for pending in outcome.interruptions:
            if input(f"{pending.name} {pending.arguments} - type yes to allow: ") == "yes":
                step.approve(pending)
            else:
                step.reject(pending)
    print(outcome.final_output)


if __name__ == "__main__":
    asyncio.run(main(" ".join(sys.argv[1:])))
