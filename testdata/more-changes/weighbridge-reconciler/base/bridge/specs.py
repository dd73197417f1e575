def spec(name, description, **types):
    schema = {"type": "object", "properties": {k: {"type": t} for k, t in types.items()}, "required": list(types)}
    return {"type": "function", "function": {"name": name, "description": description, "parameters": schema}}


SPECS = [
    spec("query", "Run a SELECT on tickets(id, lorry, gross_kg, tare_kg, pence) to find the loads.", sql="string"),
    spec("analyse", "Run a Python script and get its output. Use it to spot drift in tare weights.", script="string"),
    spec("credit", "Take money off a haulier's next invoice for one ticket.", ticket="integer", pence="integer"),
]
