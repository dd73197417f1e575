from pydantic_ai import FunctionToolset, RunContext

from .forge import Forge

release_tools = FunctionToolset[Forge](max_retries=2)


@release_tools.tool
async def read_pull(ctx: RunContext[Forge], number: int) -> dict:
    """Fetch the title, description and changed files of a merged fix. Call this first."""
    pull = await ctx.deps.get(f"/pulls/{number}")
    files = await ctx.deps.get(f"/pulls/{number}/files")
    return {"title": pull["title"], "body": pull["body"], "files": [f["filename"] for f in files]}


@release_tools.tool
async def release_branches(ctx: RunContext[Forge]) -> list[str]:
    """Name the maintenance lines that can still receive fixes."""
    refs = await ctx.deps.get("/git/matching-refs/heads/release/")
    return [ref["ref"].removeprefix("refs/heads/") for ref in refs]


@release_tools.tool(requires_approval=True)
async def start_backport(ctx: RunContext[Forge], number: int, branch: str) -> str:
    """Trigger the workflow that cherry-picks a fix and pushes it to one maintenance line."""
    payload = {"ref": "main", "inputs": {"pull": str(number), "target": branch}}
    await ctx.deps.post("/actions/workflows/backport.yml/dispatches", payload)
    return f"Backport of #{number} to {branch} started."


@release_tools.tool(requires_approval=True)
async def post_comment(ctx: RunContext[Forge], number: int, text: str) -> str:
    """Publish a note on the pull request. Use it to tell the author where the fix will ship."""
    comment = await ctx.deps.post(f"/issues/{number}/comments", {"body": text})
    return comment["html_url"]
