from agents import Agent, CodeInterpreterTool

from .settings import settings
from .tools import batch_log, cave_climate, set_humidity, write_off

INSTRUCTIONS = "You advise cheese cellar staff. Check the log and the climate, and work out weight loss in Python."

calculator = CodeInterpreterTool(tool_config={"type": "code_interpreter", "container": {"type": "auto"}})

affineur = Agent(
    name="Affineur",
    model=settings.model,
    instructions=INSTRUCTIONS,
    tools=[batch_log, cave_climate, set_humidity, write_off, calculator],
)
