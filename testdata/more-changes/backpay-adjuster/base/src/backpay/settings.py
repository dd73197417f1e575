import dataclasses


@dataclasses.dataclass(frozen=True)
class Settings:
  model: str = "gemini-2.5-flash"
  max_llm_calls: int = 20


SETTINGS = Settings()
