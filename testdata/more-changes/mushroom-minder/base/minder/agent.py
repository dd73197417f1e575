from google.adk.agents import LlmAgent

from . import callbacks
from . import tools

_INSTRUCTION = """\
You advise on mushroom growing rooms. Read the sensors and the pickers' remarks
before changing anything, and prefer small corrections.
"""

root_agent = LlmAgent(
    name="mushroom_minder",
    model="gemini-2.5-flash",
    instruction=_INSTRUCTION,
    tools=[tools.room_report, tools.set_co2_target, tools.start_cookout],
    before_tool_callback=callbacks.check_with_grower,
)
