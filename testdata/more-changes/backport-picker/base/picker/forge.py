import os
from dataclasses import dataclass
from typing import Any

import httpx
from pydantic_ai import ModelRetry


@dataclass
class Forge:
    http: httpx.AsyncClient

    @classmethod
    def from_env(cls) -> "Forge":
        base_url = f"https://api.github.com/repos/{os.environ['GITHUB_REPOSITORY']}"
        headers = {"Authorization": f"Bearer {os.environ['GITHUB_TOKEN']}"}
        return cls(httpx.AsyncClient(base_url=base_url, headers=headers, timeout=20))

    async def get(self, path: str) -> Any:
        return self._body(await self.http.get(path))

    async def post(self, path: str, payload: dict[str, Any]) -> Any:
        return self._body(await self.http.post(path, json=payload))

    @staticmethod
    def _body(response: httpx.Response) -> Any:
        if response.is_error:
            raise ModelRetry(f"GitHub answered {response.status_code} for {response.url.path}")
        return response.json() if response.content else None
