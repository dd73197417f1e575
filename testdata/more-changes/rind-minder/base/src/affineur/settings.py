from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CAVE_")

    api_url: str
    api_key: SecretStr
    request_limit: int = 15
