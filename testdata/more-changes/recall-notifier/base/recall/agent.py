import httpx
from pydantic_ai import Agent, DeferredToolRequests, ModelRetry, RunContext

from .erp import Erp

agent = Agent(
    "anthropic:claude-sonnet-4-5",
    deps_type=Erp,
    output_type=[str, DeferredToolRequests],
    instructions="You handle food recalls. Block only the lots that the notice names.",
)


@agent.tool
async def recall_notice(ctx: RunContext[Erp], number: str) -> dict:
    """Get the text the supplier submitted, including lot codes and the hazard."""
    return await ctx.deps.read("/recalls", number=number)


@agent.tool
async def locate_lot(ctx: RunContext[Erp], lot: str) -> dict:
    """List the stores that received a lot and how many units each still has."""
    try:
        return await ctx.deps.read("/inventory", lot=lot)
    except httpx.HTTPStatusError as exc:
        raise ModelRetry(f"Inventory lookup failed with {exc.response.status_code}") from exc


@agent.tool(requires_approval=True)
async def block_sales(ctx: RunContext[Erp], lot: str, stores: list[str]) -> dict:
    """Stop tills in the given stores from selling a lot and write its stock off."""
    return await ctx.deps.write("/till-blocks", {"lot": lot, "stores": stores})
