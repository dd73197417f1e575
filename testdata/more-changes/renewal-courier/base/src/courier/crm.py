import os

import httpx


class Crm:
    def __init__(self) -> None:
        self._http = httpx.AsyncClient(
            base_url=os.environ["CRM_URL"],
            headers={"Authorization": f"Token {os.environ['CRM_TOKEN']}"},
        )

    async def view(self, resource: str) -> str:
        response = await self._http.get(resource)
        return response.raise_for_status().text

    async def create(self, resource: str, **record: object) -> str:
        response = await self._http.post(resource, json=record)
        return response.raise_for_status().text
