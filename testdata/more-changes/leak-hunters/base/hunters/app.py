import asyncio
import sys

from autogen_agentchat.ui import Console
from autogen_ext.code_executors.docker import DockerCommandLineCodeExecutor

from .settings import Settings
from .team import assemble


async def hunt(task: str) -> None:
    settings = Settings()
    async with DockerCommandLineCodeExecutor(image="python:3.12-slim", work_dir=settings.work_dir) as executor:
        result = await Console(assemble(settings, executor).run_stream(task=task))
    print("Stopped because:", result.stop_reason)


if __name__ == "__main__":
    asyncio.run(hunt(sys.argv[1]))
