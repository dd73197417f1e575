import os
from dataclasses import dataclass

import httpx


@dataclass
class Society:
    http: httpx.Client

    @classmethod
    def from_env(cls) -> "Society":
        token = os.environ["SOCIETY_TOKEN"]
        return cls(httpx.Client(base_url=os.environ["SOCIETY_URL"], headers={"X-Api-Key": token}))

    def read(self, path: str) -> dict:
        return self.http.get(path).raise_for_status().json()

    def write(self, path: str, **fields) -> dict:
        return self.http.post(path, json=fields).raise_for_status().json()
