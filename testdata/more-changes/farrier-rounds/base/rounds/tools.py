from agno.tools import tool

from rounds import diary


@tool(description="List horses in an area whose last shoeing was five or more weeks ago.")
def horses_due(area: str) -> str:
    return diary.get("/horses/due", area=area)


@tool(description="Read what the owner has told us about lameness, handling and access.")
def owner_notes(horse: int) -> str:
    return diary.get(f"/horses/{horse}/notes")


@tool(description="Put an appointment in the diary and text the yard about it.", requires_confirmation=True)
def book_visit(horse: int, starts: str) -> str:
    return diary.post("/visits", horse=horse, starts=starts, notify=True)
