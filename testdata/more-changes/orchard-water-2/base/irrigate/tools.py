from langchain_core.tools import StructuredTool
from langgraph.types import interrupt

from .farm import call


def read_probes(block: int) -> str:
    return call("GET", f"/blocks/{block}/probes")


def order_water(block: int, litres: int) -> str:
    accepted = interrupt(f"Buy {litres} litres for block {block}?")
    if accepted != "y":
        return "Error: the grower refused."
    return call("POST", "/orders", json={"block": block, "litres": litres})


KIT = [
    StructuredTool.from_function(read_probes, description="Get soil moisture and field notes for a block."),
    StructuredTool.from_function(order_water, description="Buy a delivery from the district. Use when soil is dry."),
]
