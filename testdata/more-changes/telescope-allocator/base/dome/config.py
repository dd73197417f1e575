from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="DOME_")

    queue_url: str
    queue_token: SecretStr
    llm: str = "openai:gpt-4.1"
    request_limit: int = 20
    image: str = "python:3.12-slim"
