import sys

from .agent import Agent
from .config import CONFIG


def main() -> None:
    agent = Agent(CONFIG["model"], max_iterations=CONFIG["agent"]["max_iterations"])
    print(agent.run(" ".join(sys.argv[1:])))


if __name__ == "__main__":
    main()
