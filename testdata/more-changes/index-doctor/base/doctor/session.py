import configparser
import json
import sys
from pathlib import Path

import litellm

from . import postgres, registry  # noqa: F401 (importing postgres registers its actions)

ini = configparser.ConfigParser()
ini.read(Path(__file__).with_name("defaults.ini"))

PERSONA = "You are a careful PostgreSQL DBA. Propose the fewest indexes that solve the problem."


def diagnose(symptom):
    transcript = [{"role": "system", "content": PERSONA}, {"role": "user", "content": symptom}]
    remaining = ini.getint("session", "rounds")
    while remaining > 0:
        remaining -= 1
        response = litellm.completion(model=ini["llm"]["model"], messages=transcript, tools=list(registry.specs()))
        said = response.choices[0].message
        transcript.append(said)
        if not said.tool_calls:
            return said.content
        for call in said.tool_calls:
            try:
                outcome = repr(registry.perform(call.function.name, json.loads(call.function.arguments)))
            except Exception as err:
                outcome = f"ERROR {err!r}"
            transcript.append({"role": "tool", "tool_call_id": call.id, "content": outcome})
    raise TimeoutError("ran out of rounds before reaching a diagnosis")


def main():
    print(diagnose(" ".join(sys.argv[1:])))
