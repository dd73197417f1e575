import os

import requests
from agents import function_tool


def api(verb, path, **kw):
    r = requests.request(verb, os.environ["TOURBOOK_URL"] + path, headers={"key": os.environ["TOURBOOK_KEY"]}, **kw)
    r.raise_for_status()
    return r.text


@function_tool
def show_details(date: str) -> str:
    """Pull the venue's tech pack, our rider and the contacts for one night (YYYY-MM-DD)."""
    return api("GET", "/shows", params={"date": date})


@function_tool
def book_rooms(date: str, rooms: int) -> str:
    """Pay for non-refundable twin rooms at the partner hotel nearest to that night's venue."""
    if input(f"Book {rooms} rooms on {date}? [ok/no] ") != "ok":
        return "The tour manager said no, so nothing is booked."
    return api("POST", "/hotel-bookings", json={"date": date, "rooms": rooms})
