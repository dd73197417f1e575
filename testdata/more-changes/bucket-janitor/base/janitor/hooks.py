import os

from strands.hooks import BeforeModelCallEvent, BeforeToolCallEvent, HookProvider, HookRegistry


class Consent(HookProvider):
    def __init__(self, guarded):
        self.guarded = guarded
        self.auto = os.environ.get("JANITOR_AUTO_APPROVE") == "yes"

    def register_hooks(self, registry: HookRegistry, **kwargs) -> None:
        registry.add_callback(BeforeToolCallEvent, self.check)

    def check(self, event: BeforeToolCallEvent) -> None:
        if self.auto or event.tool_use["name"] not in self.guarded:
            return
        if input(f"{event.tool_use['name']} {event.tool_use['input']} [y/N] ") != "y":
            event.cancel_tool = "The engineer declined."


class CallBudget(HookProvider):
    def __init__(self):
        self.limit = int(os.environ.get("JANITOR_MAX_CALLS", "25"))
        self.calls = 0

    def register_hooks(self, registry: HookRegistry, **kwargs) -> None:
        registry.add_callback(BeforeModelCallEvent, self.count)

    def count(self, event: BeforeModelCallEvent) -> None:
        self.calls += 1
        if self.calls > self.limit:
            raise RuntimeError(f"stopped after {self.limit} model calls")
