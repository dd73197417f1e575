from google.adk.agents import LlmAgent

from .callbacks import ask_volunteer
from .diary import cancel_booking, view_booking

root_agent = LlmAgent(
    name="hall_hire",
    model="gemini-2.5-flash",
    instruction="You handle hall bookings. Look a booking up before you cancel it.",
    tools=[view_booking, cancel_booking],
    before_tool_callback=ask_volunteer,
)
