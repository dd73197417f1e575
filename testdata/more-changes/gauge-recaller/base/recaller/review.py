import json

import litellm

from . import CONFIG
from .actions import ACTIONS
from .kit import schema_of

ROLE = (
    "You carry out impact reviews for failed gauges. Find the lots measured since the last good "
    "calibration, hold those whose margin is smaller than the error, and tell the leads."
)


class OutOfSteps(RuntimeError):
    pass


def answer(call) -> dict:
    try:
        result = {"result": ACTIONS[call.function.name](**json.loads(call.function.arguments))}
    except Exception as exc:
        result = {"error": f"{type(exc).__name__}: {exc}"}
    return {"role": "tool", "tool_call_id": call.id, "content": json.dumps(result)}


async def review(finding: str) -> str:
    messages = [{"role": "system", "content": ROLE}, {"role": "user", "content": finding}]
    tools = [schema_of(fn) for fn in ACTIONS.values()]
    for _ in range(CONFIG["max_steps"]):
        response = await litellm.acompletion(model=CONFIG["model"], messages=messages, tools=tools, timeout=90)
        message = response.choices[0].message
        if not message.tool_calls:
            return message.content
        messages.append(message.model_dump())
        messages.extend(answer(call) for call in message.tool_calls)
    raise OutOfSteps("the review ran out of steps before it was finished")
