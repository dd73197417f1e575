import click
from claude_agent_sdk import PermissionResultAllow, PermissionResultDeny


async def ask_maintainer(name, tool_input, context):
    if click.confirm(f"{name}: {tool_input}"):
        return PermissionResultAllow()
    return PermissionResultDeny(message="The maintainer declined.")
