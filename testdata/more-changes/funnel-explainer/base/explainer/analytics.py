import os

import httpx


def connect() -> httpx.Client:
    return httpx.Client(base_url=os.environ["ANALYTICS_URL"], auth=("api", os.environ["ANALYTICS_KEY"]))


def read(endpoint: str, **query: str) -> str:
    with connect() as api:
        response = api.get(endpoint, params=query)
    response.raise_for_status()
    return response.text
