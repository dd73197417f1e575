import os

import httpx

from . import scripts
from .registry import registry

ops = httpx.Client(base_url=os.environ["OPS_URL"], headers={"Authorization": f"Bearer {os.environ['OPS_TOKEN']}"})


@registry.register("Find recent log lines that match a pattern. Start here.", service="Service name", pattern="Regex")
def search_logs(service, pattern):
    return ops.get(f"/logs/{service}", params={"q": pattern}).raise_for_status().text


@registry.register("Stop every instance of a service and bring it up again.", service="Service name")
def restart_service(service):
    return ops.post(f"/services/{service}/restart").raise_for_status().text


@registry.register("Wake the people who own a service with a text message.", team="Team name", text="What to say")
def page_team(team, text):
    return ops.post("/pages/send", json={"team": team, "text": text}).raise_for_status().text


@registry.register("Execute Python and return what it prints. Use it for statistics.", code="A whole program")
def run_script(code):
    return scripts.execute(code)
