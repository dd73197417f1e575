from agents import RunContextWrapper, function_tool

from .session import Session

Ctx = RunContextWrapper[Session]


@function_tool
async def seat_usage(ctx: Ctx, account: int) -> str:
    """Paid seats, monthly logins and the renewal date. Look here before proposing anything."""
    return await ctx.context.billing.read(f"/accounts/{account}/usage")


@function_tool
async def customer_messages(ctx: Ctx, account: int) -> str:
    """What the account's admins wrote to support in the last ninety days, newest first."""
    return await ctx.context.billing.read(f"/accounts/{account}/messages")


@function_tool(needs_approval=True)
async def change_seats(ctx: Ctx, account: int, seats: int) -> str:
    """Set the quantity the customer is charged for from the next renewal onwards."""
    return await ctx.context.billing.write(f"/accounts/{account}/subscription", seats=seats)


@function_tool
async def grant_credit(ctx: Ctx, account: int, cents: int) -> str:
    """Pay euro cents into the customer's balance. Use it only when we billed for idle seats."""
    ctx.context.draw_credit(cents)
    return await ctx.context.billing.write(f"/accounts/{account}/credits", cents=cents)


TOOLS = [seat_usage, customer_messages, change_seats, grant_credit]
