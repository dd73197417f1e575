import os
from typing import Any

import httpx


class Airflow:
    def __init__(self) -> None:
        self._url = os.environ["AIRFLOW_URL"]
        self._token = os.environ["AIRFLOW_TOKEN"]

    async def send(self, method: str, path: str, **kwargs: Any) -> dict[str, Any]:
        headers = {"Authorization": f"Bearer {self._token}", "Accept": "application/json"}
        async with httpx.AsyncClient(base_url=f"{self._url}/api/v2", headers=headers) as http:
            response = await http.request(method, path, **kwargs)
        response.raise_for_status()
        return response.json()
