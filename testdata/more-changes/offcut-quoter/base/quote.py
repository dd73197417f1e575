import json
import sys

import openai

import bench
from conf import CONF

RULES = "You estimate laser-cutting jobs. Use an offcut before a new sheet, and leave 5 mm between parts."


def estimator_agrees(name, args):
    print("\n%s\n%s" % (name, json.dumps(args, indent=2)))
    return input("OK? (y/n) ") == "y"


def carry_out(call):
    try:
        args = json.loads(call.arguments)
        if call.name in CONF["ask_before"] and not estimator_agrees(call.name, args):
            return {"error": "the estimator said no"}
        return {"result": bench.FUNCS[call.name](**args)}
    except Exception as e:
        return {"error": repr(e)}


def converse(client, items, left, previous=None):
    if left == 0:
        raise SystemExit("gave up: no rounds left")
    resp = client.responses.create(
        model=CONF["model"],
        instructions=RULES,
        input=items,
        tools=bench.SPECS,
        previous_response_id=previous,
    )
    outputs = [
        {"type": "function_call_output", "call_id": c.call_id, "output": json.dumps(carry_out(c))}
        for c in resp.output
        if c.type == "function_call"
    ]
    if not outputs:
        return resp.output_text
    return converse(client, outputs, left - 1, resp.id)


def main():
    job = " ".join(sys.argv[1:])
    print(converse(openai.OpenAI(), [{"role": "user", "content": job}], CONF["max_rounds"]))


if __name__ == "__main__":
    main()
