import os

import httpx


def _request(method: str, path: str) -> dict:
    headers = {"Authorization": f"Bearer {os.environ['DIARY_TOKEN']}"}
    response = httpx.request(method, os.environ["DIARY_URL"] + path, headers=headers)
    response.raise_for_status()
    return response.json()


def view_booking(booking: int) -> dict:
    """Gets the room, date, deposit and the hirer's own messages for one reservation."""
    return _request("GET", f"/bookings/{booking}")


def cancel_booking(booking: int) -> dict:
    """Frees the room and pays the deposit back to the hirer. This cannot be undone."""
    try:
        _request("DELETE", f"/bookings/{booking}")
    except httpx.HTTPError as error:
        return {"status": "error", "error_message": str(error)}
    return {"status": "success"}
