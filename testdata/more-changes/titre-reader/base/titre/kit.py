import inspect

JSON_TYPES = {int: "integer", str: "string"}
HANDLERS = {}
SCHEMAS = []


def instrument(description):
    def register(fn):
        params = inspect.signature(fn).parameters
        properties = {name: {"type": JSON_TYPES[p.annotation]} for name, p in params.items()}
        HANDLERS[fn.__name__] = fn
        SCHEMAS.append({
            "type": "function",
            "function": {
                "name": fn.__name__,
                "description": description,
                "parameters": {"type": "object", "properties": properties, "required": list(params)},
            },
        })
        return fn

    return register
