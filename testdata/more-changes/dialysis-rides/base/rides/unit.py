import os

import requests


class UnitClient:
    def __init__(self) -> None:
        self.root = os.environ["UNIT_API_URL"]
        self.headers = {"Authorization": f"Bearer {os.environ['UNIT_API_TOKEN']}"}

    def get(self, path: str, **query) -> str:
        reply = requests.get(self.root + path, params=query, headers=self.headers, timeout=20)
        reply.raise_for_status()
        return reply.text

    def post(self, path: str, **body) -> str:
        reply = requests.post(self.root + path, json=body, headers=self.headers, timeout=20)
        reply.raise_for_status()
        return reply.text
