import asyncio
import sys

from google.adk.agents.run_config import RunConfig
from google.adk.runners import InMemoryRunner
from google.genai import types

from lido import CONFIG
from lido.agent import root_agent


async def main(request):
  runner = InMemoryRunner(agent=root_agent, app_name='lido')
  session = await runner.session_service.create_session(app_name='lido', user_id='duty')
  async for event in runner.run_async(
      user_id='duty',
      session_id=session.id,
      new_message=types.Content(role='user', parts=[types.Part(text=request)]),
      run_config=RunConfig(max_llm_calls=CONFIG['max_llm_calls']),
  ):
    if event.error_code:
      raise RuntimeError(f'{event.error_code}: {event.error_message}')
    if event.is_final_response() and event.content:
      print(event.content.parts[0].text)


if __name__ == '__main__':
  asyncio.run(main(' '.join(sys.argv[1:])))
