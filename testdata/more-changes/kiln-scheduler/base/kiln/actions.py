from kiln import jail, studio

KILNS = {1, 2}
MAX_CELSIUS = 1260


def waiting_work():
    return studio.call("/shelf")


def model_heatwork(source):
    return jail.run_python(source)


def start_firing(kiln, celsius):
    if kiln not in KILNS or not 0 < celsius <= MAX_CELSIUS:
        raise ValueError("outside the studio's firing limits")
    if input(f"Fire kiln {kiln} to {celsius} C? [y/N] ") != "y":
        raise PermissionError("the technician declined")
    return studio.call(f"/kilns/{kiln}/start", {"celsius": celsius})


ACTIONS = {
    "waiting_work": (waiting_work, "List the pots on the shelf with their makers' notes.", {}),
    "model_heatwork": (model_heatwork, "Run Python to compare ramp rates; returns its output.", {"source": "string"}),
    "start_firing": (start_firing, "Switch a kiln on and heat it to a peak.", {"kiln": "integer", "celsius": "integer"}),
}
TOOLS = [
    {"type": "function", "function": {
        "name": name,
        "description": description,
        "parameters": {"type": "object", "properties": {k: {"type": t} for k, t in fields.items()}},
    }}
    for name, (_, description, fields) in ACTIONS.items()
]
