import os

import requests
from crewai.tools import tool


def fetch(path: str, **params) -> str:
    reply = requests.get(os.environ["GRANTS_URL"] + path, params=params, timeout=20)
    reply.raise_for_status()
    return reply.text


@tool("Search grants")
def search_grants(keywords: str) -> str:
    """Look through the public directory of open funding calls by keyword."""
    return fetch("/calls", q=keywords)
