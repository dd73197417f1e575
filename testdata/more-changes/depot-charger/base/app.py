import logging
import sys

from strands import Agent
from strands.models import BedrockModel

import depot_tools
from hooks import ControllerSignOff, CycleBudget

PROMPT = """You schedule overnight charging at a bus depot.
Early duties come first. Keep the site under its 900 kW connection."""


def make_agent():
    return Agent(
        model=BedrockModel(model_id="eu.anthropic.claude-sonnet-4-5-20250929-v1:0"),
        system_prompt=PROMPT,
        tools=[depot_tools.fleet_status, depot_tools.driver_notes, depot_tools.set_charger_power],
        hooks=[ControllerSignOff(), CycleBudget(18)],
        callback_handler=None,
    )


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO)
    print(make_agent()(sys.argv[1]))
