from strands.hooks import BeforeModelCallEvent, BeforeToolCallEvent, HookProvider


class CallBudget(HookProvider):
    def __init__(self, limit):
        self.limit = limit
        self.used = 0

    def register_hooks(self, registry, **kwargs):
        registry.add_callback(BeforeModelCallEvent, self.spend)

    def spend(self, event):
        self.used += 1
        if self.used > self.limit:
            raise RuntimeError(f'Gave up after {self.limit} model calls')


class SignOff(HookProvider):
    def __init__(self, *tool_names):
        self.tool_names = tool_names

    def register_hooks(self, registry, **kwargs):
        registry.add_callback(BeforeToolCallEvent, self.check)

    def check(self, event):
        name, arguments = event.tool_use['name'], event.tool_use['input']
        if name not in self.tool_names:
            return
        if input(f'{name} {arguments} - type "sign" to go ahead: ') != 'sign':
            event.cancel_tool = 'The HR administrator did not sign this off.'
