from smolagents import CodeAgent, InferenceClientModel

from .config import Config
from .stations import ReadingsTool, station_notices


def build_agent(config: Config) -> CodeAgent:
    return CodeAgent(
        tools=[ReadingsTool(), station_notices],
        model=InferenceClientModel(),
        instructions=config.guidance,
        executor_type=config.executor,
        max_steps=config.max_steps,
    )
