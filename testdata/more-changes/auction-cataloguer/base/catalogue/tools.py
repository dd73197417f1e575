from urllib.parse import quote

from crewai.tools import tool

from catalogue.saleroom import call


@tool("read_consignment")
def read_consignment(lot: int) -> str:
    """Return the seller's own account of an item and the porter's condition report."""
    return call(f"/lots/{lot}")


@tool("past_results")
def past_results(keywords: str) -> str:
    """Search hammer prices from the last five years. Use it to set an estimate."""
    return call("/results?q=" + quote(keywords))


@tool("publish_entry")
def publish_entry(lot: int, text: str) -> str:
    """Put the finished wording on the public bidding site."""
    if input(f"Lot {lot}: {text}\nPublish? [y/N] ").lower() != "y":
        return "Not published: the auctioneer said no."
    return call(f"/lots/{lot}/publish", {"text": text})
