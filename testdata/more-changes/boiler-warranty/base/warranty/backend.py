import os
from functools import cache

import httpx


def _check(response: httpx.Response) -> None:
    response.raise_for_status()


@cache
def claims_api() -> httpx.Client:
    return httpx.Client(
        base_url=os.environ["CLAIMS_API"],
        headers={"x-api-key": os.environ["CLAIMS_API_KEY"]},
        event_hooks={"response": [_check]},
    )
