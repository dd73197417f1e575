from crewai.tools import BaseTool

from rides.signoff import require_signoff
from rides.unit import UnitClient


class SessionList(BaseTool):
    name: str = "session_list"
    description: str = "Patient numbers and chair times for one day (YYYY-MM-DD). Start with this."

    def _run(self, day: str) -> str:
        return UnitClient().get("/sessions", day=day)


class TravelNotes(BaseTool):
    name: str = "travel_notes"
    description: str = "What a patient or carer has told us about steps, oxygen and mobility aids."

    def _run(self, patient: int) -> str:
        return UnitClient().get(f"/patients/{patient}/travel-notes")


class FreeVehicles(BaseTool):
    name: str = "free_vehicles"
    description: str = "Unbooked slots on a day for one kind: car, wheelchair or stretcher."

    def _run(self, day: str, kind: str) -> str:
        return UnitClient().get("/vehicles", day=day, kind=kind)


class BookRide(BaseTool):
    name: str = "book_ride"
    description: str = "Commit a vehicle slot to a patient. The unit is charged for the journey."

    def _run(self, patient: int, slot: int) -> str:
        require_signoff(f"Book slot {slot} for patient {patient}")
        return UnitClient().post("/bookings", patient=patient, slot=slot)
