import inspect

ACTIONS = {}


def action(about, mutates=False):
    def register(fn):
        ACTIONS[fn.__name__] = {"fn": fn, "about": about, "mutates": mutates}
        return fn

    return register


def specs():
    for name, entry in ACTIONS.items():
        fields = {p: {"type": "string"} for p in inspect.signature(entry["fn"]).parameters}
        parameters = {"type": "object", "properties": fields, "required": list(fields)}
        yield {"type": "function", "function": {"name": name, "description": entry["about"], "parameters": parameters}}


def perform(name, arguments):
    entry = ACTIONS[name]
    if entry["mutates"] and input(f"{name}: {' '.join(arguments.values())}  [apply/skip] ") != "apply":
        raise PermissionError("skipped by the user")
    return entry["fn"](**arguments)
