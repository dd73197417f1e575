import os

import requests


def _send(method: str, path: str, **options) -> str:
    response = requests.request(
        method,
        os.environ["DIARY_URL"] + path,
        headers={"X-Api-Key": os.environ["DIARY_TOKEN"]},
        timeout=15,
        **options,
    )
    response.raise_for_status()
    return response.text


def get(path: str, **query) -> str:
    return _send("GET", path, params=query)


def post(path: str, **fields) -> str:
    return _send("POST", path, json=fields)
