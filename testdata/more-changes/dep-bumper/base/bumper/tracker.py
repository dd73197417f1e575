import os

import httpx
from claude_agent_sdk import create_sdk_mcp_server, tool


def text(message: str, **extra) -> dict:
    return {"content": [{"type": "text", "text": message}], **extra}


async def call(method: str, path: str, **kwargs) -> str:
    headers = {"Authorization": f"Bearer {os.environ['TRACKER_TOKEN']}"}
    async with httpx.AsyncClient(base_url=os.environ["TRACKER_URL"], headers=headers) as client:
        response = await client.request(method, path, **kwargs)
    response.raise_for_status()
    return response.text


@tool("find_tickets", "Search open reports for a package name, to avoid duplicates.", {"query": str})
async def find_tickets(args):
    return text(await call("GET", "/tickets", params={"q": args["query"]}))


@tool("open_ticket", "File a report that notifies the maintainers of a failed upgrade.", {"title": str, "body": str})
async def open_ticket(args):
    try:
        return text(await call("POST", "/tickets", json=args))
    except httpx.HTTPError as err:
        return text(f"The tracker refused: {err}", is_error=True)


server = create_sdk_mcp_server("tracker", tools=[find_tickets, open_ticket])
