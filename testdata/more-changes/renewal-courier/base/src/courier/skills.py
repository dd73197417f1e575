from agents import RunContextWrapper, function_tool

from courier.crm import Crm
from courier.policy import check_discount

Ctx = RunContextWrapper[Crm]


@function_tool
async def account_brief(ctx: Ctx, account: int) -> str:
    """Get a customer's contract, seat usage, contacts and latest emails. Read it before pricing.

    :param account: The customer's number in the CRM.
    """
    return await ctx.context.view(f"/accounts/{account}")


@function_tool
async def issue_quote(ctx: Ctx, account: int, discount_percent: int) -> str:
    """Record a binding price for the next twelve months, replacing any earlier one.

    :param account: The customer's number in the CRM.
    :param discount_percent: Whole percent off the list price.
    """
    check_discount(discount_percent)
    return await ctx.context.create("/quotes", account=account, discount=discount_percent)


@function_tool(needs_approval=True)
async def email_offer(ctx: Ctx, to: str, quote: str, letter: str) -> str:
    """Send the customer a covering letter with the quote attached, from the rep's mailbox.

    :param to: A contact's address from the brief.
    :param quote: The quote's reference, such as Q-118.
    :param letter: Plain text, under 150 words.
    """
    return await ctx.context.create("/outbox/send", to=to, quote=quote, text=letter)


SKILLS = [account_brief, issue_quote, email_offer]
