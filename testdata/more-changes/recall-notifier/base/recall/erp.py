import os
from dataclasses import dataclass

import httpx


@dataclass
class Erp:
    http: httpx.AsyncClient

    @classmethod
    def from_env(cls) -> "Erp":
        token = os.environ["ERP_TOKEN"]
        return cls(httpx.AsyncClient(base_url=os.environ["ERP_URL"], headers={"X-Api-Token": token}, timeout=15))

    async def read(self, path: str, **query: str) -> dict:
        response = await self.http.get(path, params=query)
        response.raise_for_status()
        return response.json()

    async def write(self, path: str, payload: dict) -> dict:
        response = await self.http.post(path, json=payload)
        response.raise_for_status()
        return response.json()
