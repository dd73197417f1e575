from agents import RunContextWrapper, function_tool

from .corebank import Claim

Ctx = RunContextWrapper[Claim]


@function_tool
async def claimant_letter(ctx: Ctx) -> str:
    """Give the text the customer sent in and the outcome of their identity check. Read it first."""
    return await ctx.context.call("GET", "letter")


@function_tool
async def account_history(ctx: Ctx) -> str:
    """List the last balance, the date it went dormant and every interest rate since then."""
    return await ctx.context.call("GET", "history")


@function_tool(needs_approval=True)
async def reopen_account(ctx: Ctx, reason: str) -> str:
    """Lift the dormancy block so that the holder can use the money again.

    Args:
        reason: One sentence for the audit file.
    """
    return await ctx.context.call("POST", "reactivation", {"reason": reason})


@function_tool(needs_approval=True)
async def pay_out_balance(ctx: Ctx, iban: str, amount_minor: int) -> str:
    """Close the account and transfer what is owed. Use it when the holder wants to leave.

    Args:
        iban: The account the holder nominated.
        amount_minor: Balance plus interest, in minor units.
    """
    return await ctx.context.call("POST", "transfers", {"iban": iban, "amount": amount_minor})


BANK_TOOLS = [claimant_letter, account_history, reopen_account, pay_out_balance]
