from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    turns: int = 20
    reply_tokens: int = 4096
