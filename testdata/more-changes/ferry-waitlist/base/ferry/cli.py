import sys

from agents import Agent, Runner

from ferry.options import Options
from ferry.tools import TOOLS

BRIEF = "You fill spare deck space from the waiting list, oldest request first."


def clear_queue(request: str, options: Options) -> str:
    agent = Agent(name="Purser", model=options.model, instructions=BRIEF, tools=TOOLS)
    result = Runner.run_sync(agent, request, max_turns=options.turns)
    while result.interruptions:
        state = result.to_state()
        for call in result.interruptions:
            if options.unattended or input(f"{call.name} {call.arguments}? [y/N] ") == "y":
                state.approve(call)
            else:
                state.reject(call)
        result = Runner.run_sync(agent, state, max_turns=options.turns)
    return result.final_output


if __name__ == "__main__":
    print(clear_queue(" ".join(sys.argv[1:]), Options()))
