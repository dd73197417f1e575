import inspect

import mrp
import nesting

JSON_TYPES = {int: "integer", float: "number", str: "string"}
FUNCS = {}
SPECS = []


def offer(blurb):
    def register(fn):
        params = inspect.signature(fn).parameters
        props = {name: {"type": JSON_TYPES[p.annotation]} for name, p in params.items()}
        FUNCS[fn.__name__] = fn
        SPECS.append({
            "type": "function",
            "name": fn.__name__,
            "description": blurb,
            "parameters": {"type": "object", "properties": props, "required": list(props)},
        })
        return fn
    return register


@offer("Get the customer's email and parts list. Start with this.")
def read_enquiry(number: int):
    return mrp.request("GET", "/enquiries/%d" % number)


@offer("List leftover sheets of one metal and thickness, with their sizes and book values.")
def find_offcuts(metal: str, thickness_mm: float):
    return mrp.request("GET", "/rack", params={"metal": metal, "mm": thickness_mm})


@offer("Run a Python script that lays parts out on a sheet, and get back what it prints.")
def nest_parts(script: str):
    return nesting.run(script)


@offer("Email the customer a price that binds the shop for 30 days. Use it after nesting.")
def send_quotation(number: int, pence: int, note: str):
    return mrp.request("POST", "/enquiries/%d/quotation" % number, json={"pence": pence, "note": note})
