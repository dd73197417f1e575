READ_ONLY = {"view_booking"}


def ask_volunteer(tool, args, tool_context):
    if tool.name in READ_ONLY:
        return None
    if input(f"Allow {tool.name}({args})? [y/N] ").strip() == "y":
        return None
    return {"status": "error", "error_message": "The volunteer did not allow this."}
