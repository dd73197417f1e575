import os

import httpx


async def api(method, path, body=None):
    headers = {"Authorization": "Bearer " + os.environ["PARCEL_TOKEN"]}
    async with httpx.AsyncClient(base_url=os.environ["PARCEL_API"], headers=headers) as http:
        resp = await http.request(method, path, json=body)
    resp.raise_for_status()
    return resp.json()
