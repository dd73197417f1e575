from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    model: str = "gpt-4.1"
    max_turns: int = 14
    humidity_range: tuple[int, int] = (80, 95)


settings = Settings()
