import argparse

import anthropic

from redliner.registry import HANDLERS, SPECS

ROLE = "You act for the tenant. Mark up every clause that departs from the playbook."


def use(block) -> dict:
    result = {"type": "tool_result", "tool_use_id": block.id}
    try:
        return {**result, "content": HANDLERS[block.name](**block.input)}
    except Exception as error:
        return {**result, "content": str(error), "is_error": True}


def review(task: str, rounds: int) -> str:
    client = anthropic.Anthropic()
    messages = [{"role": "user", "content": task}]
    for _ in range(rounds):
        reply = client.messages.create(
            model="claude-sonnet-4-5", max_tokens=8000, system=ROLE, tools=SPECS, messages=messages
        )
        if reply.stop_reason != "tool_use":
            return "".join(block.text for block in reply.content if block.type == "text")
        messages.append({"role": "assistant", "content": reply.content})
        messages.append({"role": "user", "content": [use(b) for b in reply.content if b.type == "tool_use"]})
    raise TimeoutError(f"review unfinished after {rounds} rounds")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("task")
    parser.add_argument("--rounds", type=int, default=20)
    args = parser.parse_args()
    print(review(args.task, args.rounds))
