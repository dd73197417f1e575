from dataclasses import dataclass


@dataclass
class Options:
    model_id: str = "gpt-4.1"
    executor: str = "e2b"
    step_budget: int = 12
