from os import getenv

import httpx


def _url(path: str) -> str:
    return f"{getenv('ROTA_URL')}/{path}"


def _auth() -> dict:
    return {"Authorization": f"Bearer {getenv('ROTA_TOKEN')}"}


def read(path: str) -> str:
    return httpx.get(_url(path), headers=_auth()).raise_for_status().text


def write(path: str, **fields) -> str:
    return httpx.post(_url(path), headers=_auth(), json=fields).raise_for_status().text
