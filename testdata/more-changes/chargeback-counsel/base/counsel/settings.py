from pydantic import SecretStr
from pydantic_settings import BaseSettings


class Settings(BaseSettings, env_file=".env"):
    openai_api_key: SecretStr
    backoffice_url: str
    backoffice_key: SecretStr
    model_calls: int = 16
