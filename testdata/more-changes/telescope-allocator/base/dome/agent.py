from pydantic_ai import Agent, DeferredToolRequests

from dome.deps import Observatory
from dome.toolsets import planning, scheduling

allocator = Agent(
    deps_type=Observatory,
    output_type=[str, DeferredToolRequests],
    instructions="Fill the free telescope time with the best-ranked proposals below airmass 2.",
    toolsets=[planning, scheduling.approval_required()],
)
