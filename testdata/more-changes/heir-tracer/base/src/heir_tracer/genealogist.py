from agents import Agent

from .archive import Archive
from .enquiries import ENQUIRIES

METHOD = """\
You trace the heirs of people who died intestate. Work outwards from the deceased:
spouse, children, parents, siblings. Say which links are proved and which are only likely.
"""

genealogist = Agent[Archive](
    name='Genealogist',
    model='gpt-4.1',
    instructions=METHOD,
    tools=ENQUIRIES,
)
