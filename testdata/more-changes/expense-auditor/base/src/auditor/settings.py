from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="AUDITOR_")

    ledger_url: str
    ledger_token: SecretStr
    model: str = "openai:gpt-4.1"
    request_limit: int | None = 12
    max_payout: float = 150.0


settings = Settings()
