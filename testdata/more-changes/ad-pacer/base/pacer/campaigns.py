import os

import requests
from agents import function_tool

from pacer.settings import SETTINGS


def api(path: str) -> dict:
    return {"url": os.environ["ADS_URL"] + path, "headers": {"X-Token": os.environ["ADS_TOKEN"]}, "timeout": 15}


@function_tool
def campaign_spend(campaign: int) -> str:
    """Report this month's cost, clicks and remaining funds for one campaign."""
    reply = requests.get(**api(f"/campaigns/{campaign}"))
    reply.raise_for_status()
    return reply.text


@function_tool(needs_approval=SETTINGS["approvals"]["budget_changes"])
def set_daily_budget(campaign: int, cents: int) -> str:
    """Change how much money a live campaign may be charged each day."""
    reply = requests.put(**api(f"/campaigns/{campaign}/budget"), json={"cents": cents})
    reply.raise_for_status()
    return "Budget changed."


TOOLS = [campaign_spend, set_daily_budget]
