from typing import Literal

from agents import RunContextWrapper, function_tool

from .archive import Archive

Ctx = RunContextWrapper[Archive]
Event = Literal['birth', 'marriage', 'death']


async def open_case(ctx: Ctx, number: int) -> str:
    """Read what is known of the deceased, with any letters from people claiming kinship.

    :param number: The firm's case number.
    """
    return await ctx.context.look_up(f'/cases/{number}')


async def search_index(ctx: Ctx, event: Event, surname: str, year: int) -> str:
    """Find civil registration entries within five years of a date, each with its reference.

    :param surname: Family name as it would have been registered.
    """
    return await ctx.context.look_up('/index', event=event, surname=surname, year=year)


async def order_certificate(ctx: Ctx, number: int, reference: str) -> str:
    """Buy a certified copy and charge the fee to the estate. Use it for links that need proof.

    :param reference: The entry's reference from the index.
    """
    return await ctx.context.lodge('/orders', case=number, reference=reference)


FREE = [open_case, search_index]
CHARGEABLE = [order_certificate]

ENQUIRIES = [
    *(function_tool(fn) for fn in FREE),
    *(function_tool(fn, needs_approval=True) for fn in CHARGEABLE),
]
