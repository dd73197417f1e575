from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Settings:
    model_id: str = 'claude-sonnet-4-5'
    max_model_calls: int = 18
    letters_dir: Path = Path('letters')
