from langchain_core.tools import tool

from .keeper import keeper_agrees
from .waterway import waterway


@tool
def read_request(request_id: int) -> dict:
    """Fetch the boater's message and the boat's length, beam and draught. Start with this."""
    return waterway.get(f"/requests/{request_id}")


@tool
def free_slots(structure: str, day: str) -> dict:
    """List the gauge and unbooked times of a lock or tunnel on a day given as YYYY-MM-DD."""
    return waterway.get("/slots", structure=structure, day=day)


@tool
@keeper_agrees
def book_passage(request_id: int, slot_id: int) -> dict:
    """Reserve a slot and take the fee from the boater's account. Use it only if the boat fits."""
    return waterway.post("/bookings", request=request_id, slot=slot_id)


@tool
@keeper_agrees
def cancel_passage(booking_id: int, reason: str) -> dict:
    """Withdraw an existing booking and text the reason to the boater. Use it before rebooking."""
    return waterway.post(f"/bookings/{booking_id}/cancel", reason=reason)


TOOLKIT = [read_request, free_slots, book_passage, cancel_passage]
