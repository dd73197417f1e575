import asyncio
import sys

from agents import Runner

from foreman.airflow import Airflow
from foreman.crew import make_foreman
from foreman.options import Options


async def repair(request: str, options: Options) -> str:
    foreman = make_foreman(options)
    result = await Runner.run(foreman, request, context=Airflow(), max_turns=options.max_turns)
    while result.interruptions:
        state = result.to_state()
        for item in result.interruptions:
            if input(f"{item.name} {item.arguments}\nGo ahead? (yes/no) ") == "yes":
                state.approve(item)
            else:
                state.reject(item)
        result = await Runner.run(foreman, state, max_turns=options.max_turns)
    return result.final_output


if __name__ == "__main__":
    print(asyncio.run(repair(" ".join(sys.argv[1:]), Options())))
