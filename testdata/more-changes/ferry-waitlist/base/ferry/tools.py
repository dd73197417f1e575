from agents import function_tool

from ferry import port


@function_tool
def deck_space(sailing: int) -> str:
    """Report the lane metres and height clearance still free on one crossing."""
    return port.get(f"/sailings/{sailing}/deck")


@function_tool
def waiting_list(sailing: int) -> str:
    """List queued vehicles, oldest first, with whatever each driver wrote on the form."""
    return port.get(f"/sailings/{sailing}/queue")


@function_tool(needs_approval=True)
def book_vehicle(sailing: int, entry: int) -> str:
    """Give a queued vehicle a place and charge the driver's card. Check the space first."""
    return port.post("/bookings", sailing=sailing, entry=entry, charge=True)


TOOLS = [deck_space, waiting_list, book_vehicle]
