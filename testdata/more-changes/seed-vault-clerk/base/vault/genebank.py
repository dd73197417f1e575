import os

import httpx


def request(method: str, path: str, **kwargs) -> dict:
    try:
        response = httpx.request(
            method,
            os.environ["GENEBANK_URL"] + path,
            headers={"Authorization": "Token " + os.environ["GENEBANK_TOKEN"]},
            **kwargs,
        )
        response.raise_for_status()
    except httpx.HTTPError as e:
        return {"status": "error", "error_message": str(e)}
    return {"status": "success", "data": response.json()}
