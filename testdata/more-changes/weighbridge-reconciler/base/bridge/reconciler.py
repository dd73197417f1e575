import json

import litellm

ROLE = "You settle weight disputes for a quarry. Trust the tickets, and credit only what they support."


class OutOfRounds(RuntimeError):
    pass


class Reconciler:
    def __init__(self, toolkit, model="anthropic/claude-sonnet-4-5", rounds=12):
        self.toolkit = toolkit
        self.model = model
        self.rounds = rounds

    def handle(self, letter):
        messages = [{"role": "system", "content": ROLE}, {"role": "user", "content": letter}]
        remaining = self.rounds
        while remaining > 0:
            remaining -= 1
            message = self._ask(messages)
            if not message.tool_calls:
                return message.content
            messages.append(message)
            for call in message.tool_calls:
                messages.append({"role": "tool", "tool_call_id": call.id, "content": self._use(call)})
        raise OutOfRounds(f"no finding after {self.rounds} rounds")

    def _ask(self, messages):
        response = litellm.completion(model=self.model, messages=messages, tools=self.toolkit.specs, timeout=60)
        return response.choices[0].message

    def _use(self, call):
        try:
            return json.dumps(self.toolkit.call(call.function.name, json.loads(call.function.arguments)))
        except Exception as exc:
            return json.dumps({"error": f"{type(exc).__name__}: {exc}"})
