from agents import Agent, CodeInterpreterTool

from . import tools
from .yard import Job

BRIEF = (
    "You work in a skip-hire transport office. Find the hire the customer means, book the "
    "earliest exchange and bill any excess weight. Do arithmetic in code."
)

sums = CodeInterpreterTool(tool_config={"type": "code_interpreter", "container": {"type": "auto"}})

clerk = Agent[Job](
    name="Transport clerk",
    model="gpt-4.1",
    instructions=BRIEF,
    tools=[tools.find_hire, tools.lorry_slots, tools.book_exchange, tools.charge_overweight, sums],
)
