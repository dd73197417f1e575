from google.adk.agents import LlmAgent

from . import prompt, tools
from .callbacks import check_with_staff

MODEL = "gemini-2.5-flash"

billing_agent = LlmAgent(
    name="billing",
    model=MODEL,
    description="Handles fees.",
    instruction=prompt.BILLING,
    tools=[tools.refund_fee],
    before_tool_callback=check_with_staff,
)

root_agent = LlmAgent(
    name="reception",
    model=MODEL,
    instruction=prompt.RECEPTION,
    tools=[tools.find_appointments, tools.cancel_appointment],
    sub_agents=[billing_agent],
    before_tool_callback=check_with_staff,
)
