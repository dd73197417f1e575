import os

import requests


class Waterway:
    """Client for the navigation authority's booking service."""

    def _send(self, method: str, path: str, **kwargs) -> dict:
        headers = {"Authorization": f"Token {os.environ['WATERWAY_TOKEN']}"}
        url = os.environ["WATERWAY_URL"] + path
        response = requests.request(method, url, headers=headers, timeout=20, **kwargs)
        response.raise_for_status()
        return response.json()

    def get(self, path: str, **params) -> dict:
        return self._send("GET", path, params=params)

    def post(self, path: str, **body) -> dict:
        return self._send("POST", path, json=body)


waterway = Waterway()
