from datetime import datetime

from pydantic_ai import FunctionToolset, RunContext

from dome.compute import run_python
from dome.deps import Observatory

planning = FunctionToolset[Observatory]()
scheduling = FunctionToolset[Observatory]()


@planning.tool
def open_proposals(ctx: RunContext[Observatory]) -> list[dict]:
    """Return programmes with hours left, with targets and the investigators' notes. Call this first."""
    return ctx.deps.queue.get("/proposals").raise_for_status().json()


@planning.tool
def forecast(ctx: RunContext[Observatory]) -> dict:
    """Return tonight's hourly cloud cover and seeing. Use it to match programmes to conditions."""
    return ctx.deps.queue.get("/weather").raise_for_status().json()


@planning.tool
def ephemeris(ctx: RunContext[Observatory], source: str) -> str:
    """Run a calculation of altitude or airmass and return its printed output.

    :param source: Python that needs only the standard library.
    """
    return run_python(source, ctx.deps.config)


@scheduling.tool
def queue_block(ctx: RunContext[Observatory], proposal: int, start: datetime, minutes: int) -> dict:
    """Put an observation on the live queue, displacing whatever held that time.

    :param proposal: Programme to debit.
    :param start: Shutter-open time in UTC.
    :param minutes: Length, overheads included.
    """
    block = {"proposal": proposal, "start": start.isoformat(), "minutes": minutes}
    return ctx.deps.queue.post("/blocks", json=block).raise_for_status().json()
