from .config import CONFIG


def ask(name: str, args: dict) -> bool:
    return input(f"Allow {name} {args}? [y/N] ").strip().lower() == "y"


class Registry:
    def __init__(self):
        self._tools = {}

    def register(self, description: str, **params: str):
        def decorator(fn):
            self._tools[fn.__name__] = (fn, description, params)
            return fn

        return decorator

    def schemas(self) -> list[dict]:
        return [
            {
                "name": name,
                "description": description,
                "input_schema": {
                    "type": "object",
                    "properties": {k: {"type": "string", "description": v} for k, v in params.items()},
                    "required": list(params),
                },
            }
            for name, (_, description, params) in self._tools.items()
        ]

    def call(self, name: str, args: dict) -> str:
        fn = self._tools[name][0]
        policy = CONFIG["approval"]
        if policy["enabled"] and name in policy["tools"]:
            if not ask(name, args):
                raise PermissionError("the engineer declined")
        return fn(**args)


registry = Registry()
