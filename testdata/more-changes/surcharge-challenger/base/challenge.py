import asyncio
import json
import sys

from openai import AsyncOpenAI

import conf
from actions import HANDLERS, SPECS

BRIEF = "You audit parcel bills. Recompute each surcharge from the contract before you dispute it."


async def perform(call):
    try:
        return {"result": await HANDLERS[call.name](**json.loads(call.arguments))}
    except Exception as exc:
        return {"error": f"{type(exc).__name__}: {exc}"}


async def audit(task):
    client = AsyncOpenAI()
    items = [{"role": "user", "content": task}]
    for _ in range(conf.ROUNDS):
        resp = await client.responses.create(model=conf.MODEL, instructions=BRIEF, input=items, tools=SPECS)
        calls = [item for item in resp.output if item.type == "function_call"]
        if not calls:
            return resp.output_text
        items += resp.output
        for call in calls:
            output = json.dumps(await perform(call))
            items.append({"type": "function_call_output", "call_id": call.call_id, "output": output})
    raise RuntimeError(f"no conclusion after {conf.ROUNDS} rounds")


if __name__ == "__main__":
    print(asyncio.run(audit(sys.argv[1])))
