import json
import sys

from openai import OpenAI

from .actions import REGISTRY

RUBRIC = "You mark homework out of 20 for correctness and clarity."
ROUNDS = 14


def perform(item):
    entry = REGISTRY[item.name]
    if entry["ask"] and input(f"{item.name} {item.arguments} [y/N] ") != "y":
        return "error: declined"
    try:
        return entry["fn"](**json.loads(item.arguments))
    except Exception as exc:
        return f"error: {exc}"


def mark(task):
    client, items, left = OpenAI(), [{"role": "user", "content": task}], ROUNDS
    while left > 0:
        left -= 1
        response = client.responses.create(model="gpt-4.1", instructions=RUBRIC, input=items, tools=[e["schema"] for e in REGISTRY.values()])
        calls = [i for i in response.output if i.type == "function_call"]
        if not calls:
            return response.output_text
        items += response.output
        items += [{"type": "function_call_output", "call_id": c.call_id, "output": perform(c)} for c in calls]
    raise TimeoutError("out of rounds")


if __name__ == "__main__":
    print(mark(sys.argv[1]))
