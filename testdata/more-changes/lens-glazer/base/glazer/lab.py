import os
from typing import Any

import httpx


async def lab(method: str, path: str, **kwargs: Any) -> str:
    headers = {"Authorization": f"Bearer {os.environ['LAB_TOKEN']}"}
    async with httpx.AsyncClient(base_url=os.environ["LAB_URL"], headers=headers) as http:
        response = await http.request(method, path, **kwargs)
    response.raise_for_status()
    return response.text
