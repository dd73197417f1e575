import json

import litellm

from titre import bench  # noqa: F401  (registers the tools)
from titre import kit, options

PROTOCOL = "You analyse ELISA plates. Subtract blanks, fit a 4PL curve and flag duplicates with CV over 15%."


class OutOfRounds(Exception):
    pass


def perform(call):
    try:
        return kit.HANDLERS[call.function.name](**json.loads(call.function.arguments))
    except Exception as problem:
        return f"ERROR {type(problem).__name__}: {problem}"


def work_up(request):
    transcript = [{"role": "system", "content": PROTOCOL}, {"role": "user", "content": request}]
    rounds = 0
    while rounds < options.MAX_ROUNDS:
        rounds += 1
        response = litellm.completion(model=options.MODEL, messages=transcript, tools=kit.SCHEMAS, timeout=120)
        message = response.choices[0].message
        if not message.tool_calls:
            return message.content
        transcript.append(message)
        for call in message.tool_calls:
            transcript.append({"role": "tool", "tool_call_id": call.id, "content": perform(call)})
    raise OutOfRounds(f"no verdict after {rounds} rounds")
