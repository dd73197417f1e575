from pydantic_ai import Agent, DeferredToolRequests

from apiary import hives, maths

steward = Agent(
    "anthropic:claude-sonnet-4-5",
    instructions="You advise a beekeeper on varroa. Read the inspections before recommending anything.",
    output_type=[str, DeferredToolRequests],
)


@steward.tool_plain
def inspections(yard: int) -> str:
    """Fetch this season's mite counts and the field crew's remarks for one site."""
    return hives.read(f"/yards/{yard}/inspections")


@steward.tool_plain
def fit_growth(source: str) -> str:
    """Run a standard-library Python script that projects mite numbers; returns its output."""
    return maths.evaluate(source)


@steward.tool_plain(requires_approval=True)
def order_strips(yard: int, packs: int) -> str:
    """Buy treatment on the farm's account for delivery to a site. Use it last."""
    return hives.write("/supplier/orders", yard=yard, packs=packs)
