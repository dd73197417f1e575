import json

import anthropic

import settings
from actions import REGISTRY

SYSTEM = "You explain AWS data-transfer charges. Back every claim with a figure from the tools."


class OutOfTurns(Exception):
    pass


def signed_off(call):
    print("\n%s\n%s" % (call.name, json.dumps(call.input, indent=2)))
    return input("go ahead? (y/N) ").lower() == "y"


def perform(call):
    result = {"type": "tool_result", "tool_use_id": call.id}
    try:
        entry = REGISTRY[call.name]
        if entry["sign_off"] and not signed_off(call):
            raise PermissionError("the engineer said no")
        result["content"] = json.dumps(entry["fn"](**call.input), default=str)
    except Exception as err:
        result.update(content="%s: %s" % (type(err).__name__, err), is_error=True)
    return result


def answer(question):
    client = anthropic.Anthropic()
    specs = [entry["spec"] for entry in REGISTRY.values()]
    messages = [{"role": "user", "content": question}]
    turns = 0
    while turns < settings.MAX_TURNS:
        turns += 1
        reply = client.messages.create(
            model=settings.MODEL, max_tokens=4096, system=SYSTEM, tools=specs, messages=messages
        )
        if reply.stop_reason == "end_turn":
            return "".join(block.text for block in reply.content if block.type == "text")
        if reply.stop_reason != "tool_use":
            raise RuntimeError("the model stopped with " + reply.stop_reason)
        results = [perform(block) for block in reply.content if block.type == "tool_use"]
        messages.append({"role": "assistant", "content": reply.content})
        messages.append({"role": "user", "content": results})
    raise OutOfTurns("no answer after %d turns" % turns)
