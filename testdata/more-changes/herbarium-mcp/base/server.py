from mcp.server.fastmcp import Context, FastMCP
from pydantic import BaseModel

import catalogue
import labelling

mcp = FastMCP("herbarium")


class Consent(BaseModel):
    proceed: bool = False


async def curator_consents(ctx: Context, message: str) -> bool:
    reply = await ctx.elicit(message, schema=Consent)
    return reply.action == "accept" and reply.data.proceed


@mcp.tool()
def search_specimens(taxon: str) -> list[dict]:
    """Find up to 50 sheets whose scientific name starts with the given genus or binomial."""
    return catalogue.by_taxon(taxon)


@mcp.tool()
def write_label(filename: str, text: str) -> str:
    """Save a printable determination slip. The filename is relative to the label folder."""
    return f"Saved {labelling.save(filename, text)}"


@mcp.tool()
async def redetermine(barcode: str, taxon: str, ctx: Context) -> str:
    """Replace the accepted name of one sheet in the catalogue after an expert has re-examined it."""
    if not await curator_consents(ctx, f"File {barcode} under {taxon}?"):
        raise PermissionError("The curator did not confirm.")
    catalogue.rename(barcode, taxon)
    return f"{barcode} is now {taxon}"


if __name__ == "__main__":
    mcp.run()
