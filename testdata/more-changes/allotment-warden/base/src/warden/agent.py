from pydantic_ai import Agent, DeferredToolRequests, RunContext

from .society import Society

warden = Agent(
    "anthropic:claude-sonnet-4-5",
    deps_type=Society,
    output_type=[str, DeferredToolRequests],
    instructions="You assist an allotment secretary. Plots go to whoever has waited longest.",
)


@warden.tool
def plot_history(ctx: RunContext[Society], plot: int) -> dict:
    """Show who holds a plot, its inspection notes and the tenant's replies to them."""
    return ctx.deps.read(f"/plots/{plot}")


@warden.tool
def waiting_list(ctx: RunContext[Society]) -> dict:
    """List applicants, oldest first, with the note each one left on the form."""
    return ctx.deps.read("/applicants")


@warden.tool(requires_approval=True)
def offer_plot(ctx: RunContext[Society], plot: int, applicant: int) -> dict:
    """Email an applicant a binding offer of a vacant plot and invoice the first year's rent."""
    return ctx.deps.write("/offers", plot=plot, applicant=applicant)


@warden.tool(requires_approval=True)
def end_tenancy(ctx: RunContext[Society], plot: int, reason: str) -> dict:
    """Serve notice to quit on the holder. Only for plots that failed two inspections."""
    return ctx.deps.write("/notices", plot=plot, reason=reason)
