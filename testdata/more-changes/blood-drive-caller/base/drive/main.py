import asyncio
import sys

from google.adk.agents.run_config import RunConfig
from google.adk.runners import InMemoryRunner
from google.genai import types

from drive.agent import root_agent


async def fill(request: str) -> None:
    runner = InMemoryRunner(agent=root_agent, app_name="drive")
    session = await runner.session_service.create_session(app_name="drive", user_id="desk")
    message = types.Content(role="user", parts=[types.Part(text=request)])
    config = RunConfig(max_llm_calls=25)
    async for event in runner.run_async(user_id="desk", session_id=session.id, new_message=message, run_config=config):
        if event.error_code:
            raise RuntimeError(event.error_message)
        if event.is_final_response() and event.content:
            print(event.content.parts[0].text)


if __name__ == "__main__":
    asyncio.run(fill(" ".join(sys.argv[1:])))
