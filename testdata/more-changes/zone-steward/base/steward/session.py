import json
import sys

import litellm

import steward.skills  # noqa: F401
from steward.base import REGISTRY

ROLE = "You diagnose DNS faults. Read the zone before you change it."


class Session:
    def __init__(self, model="openai/gpt-4.1", budget=18):
        self.model = model
        self.budget = budget
        self.log = [{"role": "system", "content": ROLE}]

    def step(self):
        specs = [skill.spec() for skill in REGISTRY.values()]
        message = litellm.completion(model=self.model, messages=self.log, tools=specs).choices[0].message
        self.log.append(message)
        for call in message.tool_calls or []:
            try:
                output = REGISTRY[call.function.name].invoke(json.loads(call.function.arguments))
            except Exception as error:
                output = f"Error: {error}"
            self.log.append({"role": "tool", "tool_call_id": call.id, "content": output})
        return message

    def diagnose(self, symptom):
        self.log.append({"role": "user", "content": symptom})
        for _ in range(self.budget):
            message = self.step()
            if not message.tool_calls:
                return message.content
        raise RuntimeError("step budget spent")


if __name__ == "__main__":
    print(Session().diagnose(" ".join(sys.argv[1:])))
