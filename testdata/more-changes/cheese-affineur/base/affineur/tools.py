from agents import function_tool

from . import cellar
from .settings import settings


@function_tool
async def batch_log(batch: int) -> str:
    """Get the make date, cave, weights and graders' comments for a lot. Read this first."""
    return await cellar.request("GET", f"/batches/{batch}")


@function_tool
async def cave_climate(cave: int) -> str:
    """Get two weeks of hourly temperature and moisture readings for a ripening room."""
    return await cellar.request("GET", f"/caves/{cave}/readings")


@function_tool
async def set_humidity(cave: int, percent: int) -> str:
    """Change the target of a room's misting system. Use it when rinds are too dry or too wet."""
    low, high = settings.humidity_range
    if not low <= percent <= high:
        raise ValueError(f"Humidity must be between {low} and {high} percent")
    return await cellar.request("PUT", f"/caves/{cave}/setpoint", {"humidity": percent})


@function_tool(needs_approval=True)
async def write_off(batch: int, wheels: int, reason: str) -> str:
    """Remove spoiled wheels from stock for good and book the loss in the accounts."""
    return await cellar.request("POST", f"/batches/{batch}/write-offs", {"wheels": wheels, "reason": reason})
