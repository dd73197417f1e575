from dataclasses import dataclass


@dataclass(frozen=True)
class Config:
    executor: str = "e2b"
    max_steps: int = 6
    guidance: str = "Give rainfall in millimetres and name the station."
