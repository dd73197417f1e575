from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    model: str = "gpt-4.1"
    message_limit: int = 24
    work_dir: str = "scratch"
