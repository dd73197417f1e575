from __future__ import annotations

from dataclasses import dataclass

import httpx

from dome.config import Config


@dataclass(frozen=True)
class Observatory:
    config: Config
    queue: httpx.Client

    @classmethod
    def connect(cls, config: Config) -> Observatory:
        headers = {"Authorization": f"Bearer {config.queue_token.get_secret_value()}"}
        return cls(config, httpx.Client(base_url=config.queue_url, headers=headers))
