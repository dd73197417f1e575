import os

import requests
from smolagents import tool


def _get(resource, **query):
    r = requests.get(f"{os.environ['ARCHIVE_URL']}/{resource}", params=query, timeout=30)
    r.raise_for_status()
    return r.text


@tool
def stake_readings(glacier: str, year: int) -> str:
    """Downloads the measured height of every stake as CSV, one row per visit.

    Args:
        glacier: Name as spelled in the archive.
        year: Hydrological year.
    """
    return _get("readings.csv", glacier=glacier, year=year)


@tool
def field_notes(glacier: str) -> str:
    """Gives the observers' remarks, such as redrilled or fallen stakes. Check before fitting.

    Args:
        glacier: Name as spelled in the archive.
    """
    return _get("notes", glacier=glacier)
