import httpx
from pydantic_ai import Agent, DeferredToolRequests

from registry import reads, writes

drafter = Agent(
    'anthropic:claude-sonnet-4-6',
    deps_type=httpx.Client,
    output_type=[str, DeferredToolRequests],
    instructions='You evolve Avro schemas. Give new fields defaults, and check each draft before you publish it.',
    toolsets=[reads, writes.approval_required()],
    defer_model_check=True,
)
