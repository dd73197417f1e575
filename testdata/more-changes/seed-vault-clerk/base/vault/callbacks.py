GUARDED = {"dispatch_packet"}


def curator_gate(tool, args, tool_context):
    if tool.name not in GUARDED:
        return None
    if input(f"{tool.name}: {args}\nAccept? [y/N] ").strip().lower() == "y":
        return None
    return {"status": "error", "error_message": "The curator declined."}
