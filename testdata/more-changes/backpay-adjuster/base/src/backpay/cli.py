import argparse
import asyncio

from google.adk.agents.run_config import RunConfig
from google.adk.runners import InMemoryRunner
from google.genai import types

from backpay.agent import root_agent
from backpay.settings import SETTINGS

_MAX_ROUNDS = 4


def _ask_officer(call: types.FunctionCall) -> types.Part:
  wanted = call.args["originalFunctionCall"]
  confirmed = input(f"{wanted['name']} {wanted['args']} [yes/no] ") == "yes"
  reply = types.FunctionResponse(id=call.id, name=call.name, response={"confirmed": confirmed})
  return types.Part(function_response=reply)


async def investigate(query_id: int) -> str:
  runner = InMemoryRunner(agent=root_agent, app_name="backpay")
  session = await runner.session_service.create_session(app_name="backpay", user_id="officer")
  parts = [types.Part(text=f"Look into helpdesk query {query_id}.")]
  for _ in range(_MAX_ROUNDS):
    finding, pending = "", []
    async for event in runner.run_async(
        user_id="officer",
        session_id=session.id,
        new_message=types.Content(role="user", parts=parts),
        run_config=RunConfig(max_llm_calls=SETTINGS.max_llm_calls),
    ):
      if event.error_code:
        raise RuntimeError(f"{event.error_code}: {event.error_message}")
      pending += [c for c in event.get_function_calls() if c.name == "adk_request_confirmation"]
      if event.is_final_response() and event.content:
        finding = "".join(part.text or "" for part in event.content.parts)
    if not pending:
      return finding
    parts = [_ask_officer(call) for call in pending]
  raise RuntimeError(f"Not finished after {_MAX_ROUNDS} rounds of confirmation")


def main() -> None:
  parser = argparse.ArgumentParser()
  parser.add_argument("query_id", type=int)
  args = parser.parse_args()
  print(asyncio.run(investigate(args.query_id)))
