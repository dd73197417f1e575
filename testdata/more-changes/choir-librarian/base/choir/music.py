import json
import os
from urllib.request import Request, urlopen


def call(path: str, body: dict | None = None) -> str:
    request = Request(
        os.environ["MUSIC_URL"] + path,
        method="GET" if body is None else "POST",
        data=None if body is None else json.dumps(body).encode(),
        headers={"Authorization": "Bearer " + os.environ["MUSIC_TOKEN"], "Content-Type": "application/json"},
    )
    with urlopen(request, timeout=20) as response:
        return response.read().decode()
