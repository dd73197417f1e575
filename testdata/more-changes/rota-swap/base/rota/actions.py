from langchain_core.tools import StructuredTool
from langgraph.types import interrupt

from . import store


def show_day(day: str) -> str:
    return repr(store.shifts_on(day))


def reassign_shift(shift_id: int, staff_id: int) -> str:
    verdict = interrupt(f"Give shift {shift_id} to employee {staff_id}?")
    if verdict != "accept":
        return "The manager refused this swap."
    store.assign(shift_id, staff_id)
    return "Rota updated."


ACTIONS = [
    StructuredTool.from_function(show_day, description="List who works on a date (YYYY-MM-DD), with their notes."),
    StructuredTool.from_function(reassign_shift, description="Put a different employee on a slot in the live rota."),
]
