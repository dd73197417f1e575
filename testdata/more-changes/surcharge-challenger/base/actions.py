import inspect

import box
import conf
from carrier import api

HANDLERS, SPECS = {}, []
JSON_TYPES = {int: "integer", str: "string"}


def action(description):
    def register(fn):
        props = {p.name: {"type": JSON_TYPES[p.annotation]} for p in inspect.signature(fn).parameters.values()}
        schema = {"type": "object", "properties": props, "required": list(props), "additionalProperties": False}
        SPECS.append({"type": "function", "name": fn.__name__, "description": description, "parameters": schema})
        HANDLERS[fn.__name__] = fn
        return fn

    return register


@action("Get every parcel line, the carrier's remarks and the contract rates. Always begin with this.")
async def load_bill(bill: int):
    return await api("GET", f"/bills/{int(bill)}")


@action("Run a Python script and return what it prints. Use it for dimensional weights and totals.")
async def recompute(source: str):
    return await box.run(source)


@action("Withhold an overcharge from our payment and send the carrier the reason. The amount is in cents.")
async def file_dispute(bill: int, cents: int, reason: str):
    if not 0 < cents <= conf.DISPUTE_CAP:
        raise ValueError(f"a dispute must be between 1 and {conf.DISPUTE_CAP} cents")
    return await api("POST", f"/bills/{int(bill)}/disputes", {"cents": cents, "reason": reason})
