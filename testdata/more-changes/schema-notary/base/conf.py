import httpx
from pydantic import SecretStr
from pydantic_settings import BaseSettings


class Conf(BaseSettings):
    registry_url: str
    registry_user: str
    registry_password: SecretStr
    request_limit: int = 12

    def connect(self) -> httpx.Client:
        return httpx.Client(
            base_url=self.registry_url,
            auth=(self.registry_user, self.registry_password.get_secret_value()),
        )
