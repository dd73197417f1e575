import sys

from agents import Agent, Runner

from .tools import TOOLS

BRIEF = "You settle disputes about library fines. Be fair and brief."


def settle(request: str) -> str:
    agent = Agent(name="Desk", instructions=BRIEF, tools=TOOLS)
    return Runner.run_sync(agent, request).final_output


if __name__ == "__main__":
    print(settle(sys.argv[1]))
