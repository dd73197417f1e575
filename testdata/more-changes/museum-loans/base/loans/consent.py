from claude_agent_sdk import PermissionResultAllow, PermissionResultDeny


async def ask_registrar(name, arguments, context):
    if input(f"{name} {arguments}\nAllow? [y/N] ").strip() == "y":
        return PermissionResultAllow()
    return PermissionResultDeny(message="The registrar refused.")
