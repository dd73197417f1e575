import os
from functools import cache

import httpx


@cache
def session() -> httpx.Client:
    token = os.environ["COLLECTION_TOKEN"]
    return httpx.Client(base_url=os.environ["COLLECTION_URL"], headers={"Authorization": f"Token {token}"}, timeout=25)


def read(path: str, **query) -> str:
    response = session().get(path, params=query)
    response.raise_for_status()
    return response.text


def write(path: str, **payload) -> str:
    response = session().post(path, json=payload)
    response.raise_for_status()
    return response.text
