import asyncio
import sys

from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient, ResultMessage

from loans.consent import ask_registrar
from loans.server import registry

REMIT = "You assess loan requests. The safety of the object comes before the borrower's wishes."


async def assess(request: str) -> str:
    options = ClaudeAgentOptions(
        system_prompt=REMIT,
        tools=[],
        mcp_servers={"registry": registry},
        allowed_tools=["mcp__registry__read_application", "mcp__registry__object_limits"],
        can_use_tool=ask_registrar,
        max_turns=12,
    )
    async with ClaudeSDKClient(options) as client:
        await client.query(request)
        async for message in client.receive_response():
            if isinstance(message, ResultMessage):
                if message.is_error or message.subtype != "success":
                    raise RuntimeError(f"assessment failed: {message.subtype}")
                return message.result
    raise RuntimeError("the session ended without a result")


if __name__ == "__main__":
    print(asyncio.run(assess(" ".join(sys.argv[1:]))))
