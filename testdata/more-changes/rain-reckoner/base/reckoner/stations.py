from smolagents import Tool, tool


class ReadingsTool(Tool):
    name = "daily_readings"
    description = "Returns the millimetres of rain that a station measured on each day of a year."
    inputs = {
        "station": {"type": "integer", "description": "Station number"},
        "year": {"type": "integer", "description": "Four digits"},
    }
    output_type = "array"

    def forward(self, station: int, year: int) -> list:
        import requests

        r = requests.get(f"https://weather.example.org/stations/{station}/{year}", timeout=30)
        r.raise_for_status()
        return r.json()


@tool
def station_notices(region: str) -> str:
    """Returns what volunteers have posted about faulty gauges.

    Args:
        region: A region code, or "all".
    """
    import requests

    page = requests.get("https://weather.example.org/notices", params={"region": region}, timeout=30)
    page.raise_for_status()
    return page.text
