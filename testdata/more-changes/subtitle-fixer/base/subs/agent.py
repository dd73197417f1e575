import itertools
import sys

import anthropic

from .files import HANDLERS, SPECS
from .limits import Limits

STYLE = "You correct subtitles. Keep lines under 42 characters."


def result_for(use):
    block = {"type": "tool_result", "tool_use_id": use.id}
    try:
        block["content"] = HANDLERS[use.name](**use.input)
    except Exception as problem:
        block.update(content=str(problem), is_error=True)
    return block


def fix(job, limits=Limits()):
    client = anthropic.Anthropic()
    chat = [{"role": "user", "content": job}]
    for turn in itertools.count():
        if turn >= limits.turns:
            raise RuntimeError("turn limit reached")
        reply = client.messages.create(model="claude-sonnet-4-6", max_tokens=limits.reply_tokens, system=STYLE, tools=SPECS, messages=chat)
        if reply.stop_reason != "tool_use":
            return reply.content[0].text
        chat.append({"role": "assistant", "content": reply.content})
        chat.append({"role": "user", "content": [result_for(b) for b in reply.content if b.type == "tool_use"]})


if __name__ == "__main__":
    print(fix(sys.argv[1]))
