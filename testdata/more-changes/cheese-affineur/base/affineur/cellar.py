import os

import httpx


async def request(method: str, path: str, body: dict | None = None) -> str:
    headers = {"Authorization": f"Bearer {os.environ['CELLAR_TOKEN']}"}
    async with httpx.AsyncClient(base_url=os.environ["CELLAR_URL"], headers=headers) as client:
        response = await client.request(method, path, json=body)
    response.raise_for_status()
    return response.text
