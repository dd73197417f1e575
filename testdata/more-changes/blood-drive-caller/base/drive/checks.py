OUTBOUND = {"text_invitation"}


def coordinator_check(tool, args, tool_context):
    if tool.name not in OUTBOUND:
        return None
    if input(f"{tool.name} {args} - send? [y/N] ").strip() == "y":
        return None
    return {"error": "The coordinator declined."}
