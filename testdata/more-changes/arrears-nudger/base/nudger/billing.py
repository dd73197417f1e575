import os

import httpx


def _client() -> httpx.Client:
    return httpx.Client(
        base_url=os.environ["BILLING_URL"],
        headers={"Authorization": f"Bearer {os.environ['BILLING_TOKEN']}"},
        timeout=20,
    )


def get(path: str) -> str:
    with _client() as client:
        return client.get(path).raise_for_status().text


def post(path: str, **body) -> str:
    with _client() as client:
        return client.post(path, json=body).raise_for_status().text
