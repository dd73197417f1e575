import asyncio
import sys

import dotenv
from google.adk.agents.run_config import RunConfig
from google.adk.runners import InMemoryRunner
from google.genai import types

from minder import agent

_MAX_LLM_CALLS = 18


async def ask(question: str) -> None:
  runner = InMemoryRunner(agent=agent.root_agent, app_name="minder")
  session = await runner.session_service.create_session(
      app_name="minder", user_id="grower"
  )
  async for event in runner.run_async(
      user_id="grower",
      session_id=session.id,
      new_message=types.Content(role="user", parts=[types.Part(text=question)]),
      run_config=RunConfig(max_llm_calls=_MAX_LLM_CALLS),
  ):
    if event.error_code:
      raise RuntimeError(f"{event.error_code}: {event.error_message}")
    if event.is_final_response() and event.content:
      print(event.content.parts[0].text)


if __name__ == "__main__":
  dotenv.load_dotenv()
  asyncio.run(ask(" ".join(sys.argv[1:])))
