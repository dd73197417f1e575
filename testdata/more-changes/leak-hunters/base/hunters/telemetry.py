import os

import aiohttp


async def download(path: str, **params) -> str:
    headers = {"api-key": os.environ["TELEMETRY_KEY"]}
    async with aiohttp.ClientSession(os.environ["TELEMETRY_URL"], headers=headers, raise_for_status=True) as http:
        async with http.get(path, params=params) as response:
            return await response.text()


async def night_flow(district: int, days: int) -> str:
    return await download("/night-flow", district=district, days=days)


async def complaints(district: int) -> str:
    return await download("/complaints", district=district)
