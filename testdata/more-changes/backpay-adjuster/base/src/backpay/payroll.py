import os

import httpx


def _client() -> httpx.AsyncClient:
  token = os.environ["PAYROLL_TOKEN"]
  return httpx.AsyncClient(
      base_url=os.environ["PAYROLL_URL"],
      headers={"Authorization": f"Bearer {token}"},
      timeout=30,
  )


async def read(path: str, **params) -> dict:
  async with _client() as client:
    response = await client.get(path, params=params)
  return response.raise_for_status().json()


async def write(path: str, body: dict) -> dict:
  async with _client() as client:
    response = await client.post(path, json=body)
  return response.raise_for_status().json()
