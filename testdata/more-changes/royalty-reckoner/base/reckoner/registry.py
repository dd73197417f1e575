import inspect

import click

REGISTRY = {}
JSON_TYPES = {str: "string", int: "integer"}


def action(summary, *, ask=False):
    def register(fn):
        params = inspect.signature(fn).parameters
        properties = {name: {"type": JSON_TYPES[p.annotation]} for name, p in params.items()}
        schema = {"type": "object", "properties": properties, "required": list(params)}
        spec = {"name": fn.__name__, "description": summary, "parameters": schema}
        REGISTRY[fn.__name__] = {"fn": fn, "ask": ask, "spec": {"type": "function", "function": spec}}
        return fn

    return register


def perform(name, kwargs):
    entry = REGISTRY[name]
    if entry["ask"] and not click.confirm(f"{name} {kwargs}", default=False):
        raise PermissionError("the accountant said no")
    return entry["fn"](**kwargs)
