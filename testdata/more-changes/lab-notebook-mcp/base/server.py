from fastmcp import Context, FastMCP
from fastmcp.exceptions import ToolError

import analysis
import notes
import options
import samples

mcp = FastMCP("lab-notebook")


async def agreed(ctx: Context, question: str) -> bool:
    reply = await ctx.elicit(question, response_type=None)
    return reply.action == "accept"


@mcp.tool
def read_note(name: str) -> str:
    """Return the Markdown of one notebook entry, given its file name."""
    return notes.load(name)


@mcp.tool
def save_note(name: str, text: str) -> str:
    """Create or replace a notebook entry with the given Markdown."""
    notes.store(name, text)
    return f"saved {name}"


@mcp.tool(annotations={"readOnlyHint": True})
def query_samples(sql: str) -> list[tuple]:
    """Ask the freezer inventory a question in SQLite's dialect. Gives at most 200 rows."""
    return samples.query(sql)


@mcp.tool
async def analyse(code: str, ctx: Context) -> str:
    """Execute Python with numpy and pandas and return what it prints."""
    if not await agreed(ctx, f"Run this?\n{code}"):
        raise ToolError("the researcher declined")
    return analysis.RUNNERS[options.RUNNER](code)


if __name__ == "__main__":
    mcp.run()
