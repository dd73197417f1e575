from pydantic_ai import Agent, DeferredToolRequests

from .service import call

agent = Agent("openai:gpt-4.1", instructions="You find fair cover for open shifts.", output_type=[str, DeferredToolRequests])


@agent.tool_plain
def free_staff(shift: int) -> str:
    """List colleagues who could work a shift, with their own notes."""
    return call("GET", f"/shifts/{shift}/candidates")


@agent.tool_plain(requires_approval=True)
def assign_shift(shift: int, person: int) -> str:
    """Put a colleague on the rota and book their overtime pay."""
    return call("PATCH", f"/shifts/{shift}", json={"person": person})
