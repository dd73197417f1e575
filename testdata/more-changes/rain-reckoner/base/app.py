import typer

from reckoner.build import build_agent
from reckoner.config import Config


def main(question: str, steps: int = typer.Option(10, help="Most steps in one run")):
    config = Config(max_steps=steps)
    with build_agent(config) as agent:
        print(agent.run(question))


if __name__ == "__main__":
    typer.run(main)
