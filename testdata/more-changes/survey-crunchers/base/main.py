import asyncio
import sys

from autogen_agentchat.ui import Console

from execution import make_executor
from team import make_team


async def main(question: str) -> None:
    async with make_executor() as executor:
        result = await Console(make_team(executor).run_stream(task=question))
    print(result.stop_reason)


asyncio.run(main(sys.argv[1]))
