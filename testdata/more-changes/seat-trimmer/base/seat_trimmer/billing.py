import os

import httpx


class Billing:
    def __init__(self) -> None:
        self._http = httpx.AsyncClient(
            base_url=os.environ["BILLING_URL"],
            headers={"Authorization": f"Bearer {os.environ['BILLING_TOKEN']}"},
            timeout=20,
        )

    async def read(self, path: str) -> str:
        response = await self._http.get(path)
        response.raise_for_status()
        return response.text

    async def write(self, path: str, **fields: object) -> str:
        response = await self._http.post(path, json=fields)
        response.raise_for_status()
        return response.text
