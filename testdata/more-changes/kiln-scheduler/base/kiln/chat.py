import configparser
import json
import sys
from pathlib import Path

import litellm

from kiln.actions import ACTIONS, TOOLS

config = configparser.ConfigParser()
config.read(Path(__file__).with_name("defaults.ini"))
SYSTEM = "You schedule kiln firings. Never mix clay bodies that mature at different cones."


def schedule(request: str) -> str:
    history = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": request}]
    for _ in range(config.getint("agent", "max_rounds")):
        message = litellm.completion(model=config["agent"]["model"], messages=history, tools=TOOLS).choices[0].message
        if not message.tool_calls:
            return message.content
        history.append(message)
        for call in message.tool_calls:
            try:
                output = ACTIONS[call.function.name][0](**json.loads(call.function.arguments))
            except Exception as error:
                output = f"ERROR: {error}"
            history.append({"role": "tool", "tool_call_id": call.id, "content": output})
    raise SystemExit("Ran out of rounds before a schedule was ready.")


if __name__ == "__main__":
    print(schedule(" ".join(sys.argv[1:])))
