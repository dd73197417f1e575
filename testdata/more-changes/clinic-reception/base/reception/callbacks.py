SENSITIVE = frozenset({"cancel_appointment", "refund_fee"})


def check_with_staff(tool, args, tool_context):
  """Returning a dict makes ADK skip the tool."""
  if tool.name not in SENSITIVE:
    return None
  if input(f"{tool.name}({args})? [y/N] ").lower() != "y":
    return {"status": "error", "error_message": "The receptionist declined."}
  return None
