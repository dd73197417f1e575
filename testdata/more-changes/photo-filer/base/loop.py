import itertools
import json
import sys

import litellm
from jinja2 import Environment, FileSystemLoader

from actions import ACTIONS

templates = Environment(loader=FileSystemLoader("."))
SPECS = [{"type": "function", "function": litellm.utils.function_to_dict(f)} for f in ACTIONS.values()]


def run(request, model, max_turns):
    system = templates.get_template("system.j2").render(platform=sys.platform)
    msgs = [dict(role="system", content=system), dict(role="user", content=request)]
    for turn in itertools.count():
        if turn >= max_turns:
            sys.exit("out of turns")
        msg = litellm.completion(model=model, messages=msgs, tools=SPECS).choices[0].message
        if not msg.tool_calls:
            return msg.content
        msgs.append(msg)
        for tc in msg.tool_calls:
            try:
                out = ACTIONS[tc.function.name](**json.loads(tc.function.arguments))
            except Exception as e:
                out = f"error: {e!r}"
            msgs.append(dict(role="tool", tool_call_id=tc.id, content=str(out)))
