from claude_agent_sdk import create_sdk_mcp_server, tool

from loans import collection


def text(body: str) -> dict:
    return {"content": [{"type": "text", "text": body}]}


@tool("read_application", "Fetch the borrowing venue's letter and facilities report.", {"request": int})
async def read_application(args):
    return text(collection.read(f"/requests/{args['request']}"))


@tool("object_limits", "Give the light, humidity and handling a piece can tolerate.", {"item": int})
async def object_limits(args):
    return text(collection.read(f"/objects/{args['item']}/conservation"))


@tool("book_courier", "Order and pay for insured transport once a loan is agreed.", {"request": int, "day": str})
async def book_courier(args):
    return text(collection.write("/shipments", request=args["request"], day=args["day"]))


registry = create_sdk_mcp_server("registry", tools=[read_application, object_limits, book_courier])
