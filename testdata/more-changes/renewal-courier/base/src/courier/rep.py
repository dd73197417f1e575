from agents import Agent

from courier.crm import Crm
from courier.skills import SKILLS

PLAYBOOK = """\
You prepare renewals for an account executive.
Offer the smallest discount that the customer's usage and mood call for, then write to them."""

rep = Agent[Crm](name="Renewals rep", model="gpt-4.1", instructions=PLAYBOOK, tools=SKILLS)
