import os
from dataclasses import dataclass

import httpx


@dataclass
class Branch:
    http: httpx.Client

    @classmethod
    def from_env(cls) -> "Branch":
        token = os.environ["CATALOGUE_TOKEN"]
        return cls(httpx.Client(base_url=os.environ["CATALOGUE_URL"], headers={"X-Token": token}))
