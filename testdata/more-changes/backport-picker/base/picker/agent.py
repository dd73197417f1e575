from pydantic_ai import Agent, DeferredToolRequests

from .forge import Forge
from .toolset import release_tools

picker = Agent(
    "openai:gpt-4.1",
    deps_type=Forge,
    output_type=[str, DeferredToolRequests],
    toolsets=[release_tools],
    instructions="You choose the release branches that need a fix. Never backport features.",
    defer_model_check=True,
)
