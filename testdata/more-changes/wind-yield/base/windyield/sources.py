from smolagents import Tool


class WindRecord(Tool):
    name = "wind_record"
    description = "Hourly wind speeds in m/s at 100 m for the last full year at a location."
    inputs = {
        "lat": {"type": "number", "description": "Degrees north"},
        "lon": {"type": "number", "description": "Degrees east"},
    }
    output_type = "array"

    def forward(self, lat, lon):
        import requests

        r = requests.get("https://wind.example.org/v1/hourly", params={"lat": lat, "lon": lon}, timeout=60)
        r.raise_for_status()
        return r.json()["speeds"]


class PowerCurve(Tool):
    name = "power_curve"
    description = "The maker's table of output in kW against wind speed for one turbine type."
    inputs = {"turbine": {"type": "string", "description": "Type name, like E-53"}}
    output_type = "object"

    def forward(self, turbine):
        import requests

        r = requests.get("https://wind.example.org/v1/curves", params={"type": turbine}, timeout=60)
        r.raise_for_status()
        return r.json()
