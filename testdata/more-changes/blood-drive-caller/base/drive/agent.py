from google.adk.agents import LlmAgent

from drive import tools
from drive.checks import coordinator_check

INSTRUCTION = "You fill donation sessions. Invite at most two donors for each free chair."

root_agent = LlmAgent(
    name="caller",
    model="gemini-2.5-flash",
    instruction=INSTRUCTION,
    tools=[tools.free_chairs, tools.eligible_donors, tools.text_invitation],
    before_tool_callback=coordinator_check,
)
