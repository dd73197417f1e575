import functools
import inspect

import click

ACTIONS = {}


def action(fn):
    ACTIONS[fn.__name__] = fn
    return fn


def signed_off(fn):
    @functools.wraps(fn)
    def wrapper(**kwargs):
        if not click.confirm(f"{fn.__name__} {kwargs}", default=False):
            raise PermissionError("the quality engineer declined")
        return fn(**kwargs)

    return wrapper


def schema_of(fn) -> dict:
    fields = {name: {"type": "string"} for name in inspect.signature(fn).parameters}
    parameters = {"type": "object", "properties": fields, "required": list(fields)}
    function = {"name": fn.__name__, "description": inspect.getdoc(fn) or "", "parameters": parameters}
    return {"type": "function", "function": function}
