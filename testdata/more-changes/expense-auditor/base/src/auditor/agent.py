from dataclasses import dataclass

from pydantic_ai import Agent, DeferredToolRequests, ModelRetry, RunContext

from .ledger import Ledger
from .settings import settings


@dataclass
class Deps:
    ledger: Ledger
    claim_id: int


agent = Agent(
    settings.model,
    deps_type=Deps,
    output_type=[str, DeferredToolRequests],
    instructions="You audit expense claims. Compare every line with a receipt.",
)


@agent.tool
def get_claim(ctx: RunContext[Deps]) -> dict:
    """Read the lines and the employee's own explanation. Call this first."""
    return ctx.deps.ledger.claim(ctx.deps.claim_id)


@agent.tool
def list_receipts(ctx: RunContext[Deps]) -> list[dict]:
    """Return the scanned text and total of each attached document."""
    return ctx.deps.ledger.receipts(ctx.deps.claim_id)


@agent.tool
def reimburse(ctx: RunContext[Deps], amount: float) -> dict:
    """Transfer money to the employee's bank account.

    Args:
        amount: The sum to pay, in euros.
    """
    if amount > settings.max_payout:
        raise ModelRetry(f"Payments above {settings.max_payout} need a manager.")
    return ctx.deps.ledger.pay(ctx.deps.claim_id, amount)


@agent.tool(requires_approval=True)
def reject_claim(ctx: RunContext[Deps], reason: str) -> str:
    """Close the claim unpaid and tell the employee why.

    Args:
        reason: One sentence that the employee will see.
    """
    ctx.deps.ledger.reject(ctx.deps.claim_id, reason)
    return "rejected"
