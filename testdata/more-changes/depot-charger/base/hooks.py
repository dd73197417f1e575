from strands.hooks import BeforeModelCallEvent, BeforeToolCallEvent, HookProvider, HookRegistry

READ_ONLY = ("fleet_status", "driver_notes")


class ControllerSignOff(HookProvider):
    def register_hooks(self, registry: HookRegistry, **kwargs):
        registry.add_callback(BeforeToolCallEvent, self.check)

    def check(self, event: BeforeToolCallEvent):
        use = event.tool_use
        if use["name"] in READ_ONLY:
            return
        if input(f"{use['name']}({use['input']}) - type ok to apply: ") != "ok":
            event.cancel_tool = "The controller rejected this change."


class CycleBudget(HookProvider):
    def __init__(self, allowed):
        self.allowed = allowed
        self.used = 0

    def register_hooks(self, registry: HookRegistry, **kwargs):
        registry.add_callback(BeforeModelCallEvent, self.count)

    def count(self, event: BeforeModelCallEvent):
        self.used += 1
        if self.used > self.allowed:
            raise RuntimeError(f"Gave up after {self.allowed} model calls")
