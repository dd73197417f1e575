from pydantic_ai import Agent, DeferredToolRequests, RunContext

from counter.deps import Branch

librarian = Agent(
    "openai:gpt-4.1",
    deps_type=Branch,
    output_type=[str, DeferredToolRequests],
    instructions="You look after library accounts. Read the loans before you touch a fine.",
    defer_model_check=True,
)


@librarian.tool
def list_loans(ctx: RunContext[Branch], card: int) -> str:
    """Show the books out on a card, their fines and any notes the borrower left."""
    return ctx.deps.http.get(f"/cards/{card}/loans").raise_for_status().text


@librarian.tool(requires_approval=True)
def waive_fine(ctx: RunContext[Branch], fine_id: int) -> str:
    """Write off one overdue charge for good. Use it when the borrower had a sound reason."""
    ctx.deps.http.delete(f"/fines/{fine_id}").raise_for_status()
    return "waived"
