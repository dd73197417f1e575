from strands.hooks import BeforeModelCallEvent, BeforeToolCallEvent, HookProvider


class AskFirst(HookProvider):
    def __init__(self, names):
        self.names = names

    def register_hooks(self, registry):
        registry.add_callback(BeforeToolCallEvent, self.check)

    def check(self, event):
        use = event.tool_use
        if use["name"] in self.names and input(f"{use['name']} {use['input']}? [y/N] ") != "y":
            event.cancel_tool = "The engineer declined."


class TurnCap(HookProvider):
    def __init__(self, limit):
        self.limit = limit
        self.turns = 0

    def register_hooks(self, registry):
        registry.add_callback(BeforeModelCallEvent, self.count)

    def count(self, event):
        self.turns += 1
        if self.turns > self.limit:
            raise RuntimeError(f"stopped after {self.limit} turns")
