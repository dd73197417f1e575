from urllib.parse import quote

from langchain.tools import tool

from choir.music import call


@tool
def shelf_count(work: str) -> str:
    """Count the society's own usable copies of a piece, by edition."""
    return call("/shelves?work=" + quote(work))


@tool
def search_lenders(work: str) -> str:
    """Find libraries offering a piece, with prices and their own terms of hire."""
    return call("/lenders?work=" + quote(work))


@tool
def hire_copies(offer: int, copies: int) -> str:
    """Accept an offer and pay the fee from society funds. Use it for the shortfall only."""
    return call("/hires", {"offer": offer, "copies": copies})
