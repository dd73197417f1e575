from agents import RunContextWrapper, function_tool

from .yard import Job

Ctx = RunContextWrapper[Job]


@function_tool
async def find_hire(ctx: Ctx, postcode: str) -> str:
    """List the skips standing at an address, with size, weight allowance and weighbridge tickets.

    Args:
        postcode: Postcode of the site.
    """
    return await ctx.context.yard.read("/hires", postcode=postcode)


@function_tool
async def lorry_slots(ctx: Ctx, day: str) -> str:
    """Show which rounds still have room on a given date.

    Args:
        day: Date as YYYY-MM-DD.
    """
    return await ctx.context.yard.read("/slots", day=day)


@function_tool(needs_approval=True)
async def book_exchange(ctx: Ctx, hire_id: int, day: str) -> str:
    """Send a lorry to take the full skip and leave an empty one. Check for room first.

    Args:
        hire_id: The hire whose skip is full.
        day: Date as YYYY-MM-DD.
    """
    return await ctx.context.yard.submit("/bookings", hire_id=hire_id, day=day)


@function_tool(needs_approval=True)
async def charge_overweight(ctx: Ctx, hire_id: int, pence: int) -> str:
    """Take payment from the card on file for tonnage above the allowance.

    Args:
        hire_id: The hire to bill.
        pence: Amount including VAT.
    """
    return await ctx.context.yard.submit("/payments", hire_id=hire_id, pence=pence)
