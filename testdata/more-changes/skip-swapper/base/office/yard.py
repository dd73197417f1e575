import os
from dataclasses import dataclass

import httpx


class Yard:
    def __init__(self) -> None:
        self.http = httpx.AsyncClient(
            base_url=os.environ["YARD_URL"],
            headers={"X-Yard-Token": os.environ["YARD_TOKEN"]},
            timeout=20,
        )

    async def read(self, path: str, **params) -> str:
        response = await self.http.get(path, params=params)
        return response.raise_for_status().text

    async def submit(self, path: str, **fields) -> str:
        response = await self.http.post(path, json=fields)
        return response.raise_for_status().text


@dataclass
class Job:
    yard: Yard
