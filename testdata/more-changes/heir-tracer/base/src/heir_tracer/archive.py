from __future__ import annotations

import os
from dataclasses import dataclass

import httpx


@dataclass(frozen=True, slots=True)
class Archive:
    http: httpx.AsyncClient

    @classmethod
    def from_env(cls) -> Archive:
        headers = {'X-Api-Key': os.environ['ARCHIVE_KEY']}
        return cls(httpx.AsyncClient(base_url=os.environ['ARCHIVE_URL'], headers=headers, timeout=25))

    async def look_up(self, route: str, **query: str | int) -> str:
        reply = await self.http.get(route, params=query)
        reply.raise_for_status()
        return reply.text

    async def lodge(self, route: str, **form: str | int) -> str:
        reply = await self.http.post(route, json=form)
        reply.raise_for_status()
        return reply.text
