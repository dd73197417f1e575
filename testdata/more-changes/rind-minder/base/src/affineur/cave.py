from dataclasses import dataclass
from typing import Any

import httpx
from pydantic_ai import ModelRetry


@dataclass
class Cave:
    http: httpx.AsyncClient

    async def call(self, method: str, path: str, body: dict[str, Any] | None = None) -> Any:
        try:
            response = await self.http.request(method, path, json=body)
            response.raise_for_status()
        except httpx.HTTPError as exc:
            raise ModelRetry(f"The cellar system failed on {path}: {exc}") from exc
        return response.json()
