from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    model: str = "gpt-4.1"
    max_turns: int = 14
