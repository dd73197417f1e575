from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    model: str = "gpt-4.1"
    turns: int = 14
    unattended: bool = False
