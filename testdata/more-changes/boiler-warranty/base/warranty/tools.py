from langchain.tools import tool

from .backend import claims_api


@tool
def open_claim(reference: str) -> str:
    """Get the installer's fault report and the boiler's serial number. Always begin with this."""
    return claims_api().get("/claims", params={"ref": reference}).text


@tool
def service_record(serial: str) -> str:
    """Get the installation date and annual services. A missed service voids the cover."""
    return claims_api().get("/units", params={"serial": serial}).text


@tool
def ship_part(reference: str, part_number: str) -> str:
    """Dispatch a free replacement from the warehouse to the installer."""
    return claims_api().post("/shipments", json={"ref": reference, "part": part_number}).text


@tool
def credit_labour(reference: str, pounds: float) -> str:
    """Pay the installer for time spent on a repair that the warranty covers."""
    return claims_api().post("/credits", json={"ref": reference, "gbp": pounds}).text
