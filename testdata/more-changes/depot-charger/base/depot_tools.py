from strands import tool

import csms


@tool
def fleet_status() -> str:
    """Battery level, charger number and next departure of every bus in the yard."""
    return csms.call("GET", "/fleet")


@tool
def driver_notes() -> str:
    """Free-text defect reports that drivers left at the end of today's shifts."""
    return csms.call("GET", "/defects/today")


@tool
def set_charger_power(charger: int, kilowatts: int) -> str:
    """Change how much one charger delivers. Zero stops the session.

    Args:
        charger: Bay number painted on the post
        kilowatts: New ceiling for that bay
    """
    return csms.call("PUT", f"/chargers/{charger}/limit", {"kw": kilowatts})
