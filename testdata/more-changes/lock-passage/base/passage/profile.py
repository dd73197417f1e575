from dataclasses import dataclass


@dataclass(frozen=True)
class Profile:
    model: str = "openai:gpt-4.1"
    max_rounds: int = 12
    graph_steps: int = 40


PROFILE = Profile()
