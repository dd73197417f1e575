from anthropic import AsyncAnthropic

from hand import ini
from hand.skills import SKILLS

SYSTEM = "You are a cellar hand. Prefer small temperature changes, and log every one."


async def use(block):
    result = {"type": "tool_result", "tool_use_id": block.id}
    try:
        result["content"] = await SKILLS[block.name](**block.input)
    except Exception as e:
        result.update(content=f"{type(e).__name__}: {e}", is_error=True)
    return result


async def think(worry):
    claude = AsyncAnthropic()
    tools = [{"name": s.name, "description": s.description, "input_schema": s.input_schema} for s in SKILLS.values()]
    messages = [{"role": "user", "content": worry}]
    while True:
        reply = await claude.messages.create(
            model=ini["agent"]["model"], max_tokens=1500, system=SYSTEM, tools=tools, messages=messages
        )
        if reply.stop_reason != "tool_use":
            return "".join(b.text for b in reply.content if b.type == "text")
        messages.append({"role": "assistant", "content": reply.content})
        messages.append({"role": "user", "content": [await use(b) for b in reply.content if b.type == "tool_use"]})
