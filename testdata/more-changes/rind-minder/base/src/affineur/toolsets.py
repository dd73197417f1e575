from typing import Any

from pydantic_ai import FunctionToolset, ModelRetry, RunContext

from affineur.cave import Cave

cellar = FunctionToolset[Cave]()
stock = FunctionToolset[Cave]()


@cellar.tool
async def tasting_notes(ctx: RunContext[Cave], batch: int) -> Any:
    """Return what graders and customers wrote about a batch, and the room it is kept in.

    Args:
        batch: Number stamped on the rind.
    """
    return await ctx.deps.call("GET", f"/batches/{batch}/notes")


@cellar.tool
async def climate_log(ctx: RunContext[Cave], room: int) -> Any:
    """Return a week of hourly temperature and humidity readings.

    Args:
        room: Number of the maturing room.
    """
    return await ctx.deps.call("GET", f"/rooms/{room}/climate")


@cellar.tool
async def set_humidity(ctx: RunContext[Cave], room: int, percent: int) -> Any:
    """Change the target that a room's misters work to.

    Args:
        room: Number of the maturing room.
        percent: Relative humidity to hold.
    """
    if not 80 <= percent <= 96:
        raise ModelRetry("Humidity must stay between 80 and 96 percent.")
    return await ctx.deps.call("PUT", f"/rooms/{room}/humidity", {"percent": percent})


@stock.tool
async def write_off(ctx: RunContext[Cave], batch: int, reason: str) -> Any:
    """Remove a spoiled batch from stock for good and cancel the orders against it.

    Args:
        batch: Number stamped on the rind.
        reason: One sentence for the food safety record.
    """
    return await ctx.deps.call("POST", f"/batches/{batch}/write-off", {"reason": reason})
