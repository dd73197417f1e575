import hashlib
import hmac
import json
import os
from dataclasses import dataclass
from urllib.parse import quote

import httpx


@dataclass(frozen=True)
class Claim:
    reference: str

    async def call(self, method: str, resource: str, payload: dict | None = None) -> str:
        path = f"/claims/{quote(self.reference, safe='')}/{resource}"
        body = json.dumps(payload) if payload else ""
        signing_key = os.environ["COREBANK_SIGNING_KEY"]
        digest = hmac.new(signing_key.encode(), f"{method} {path} {body}".encode(), hashlib.sha256)
        headers = {"X-Signature": digest.hexdigest(), "Content-Type": "application/json"}
        async with httpx.AsyncClient(base_url=os.environ["COREBANK_URL"], timeout=25) as http:
            response = await http.request(method, path, content=body, headers=headers)
        response.raise_for_status()
        return response.text
