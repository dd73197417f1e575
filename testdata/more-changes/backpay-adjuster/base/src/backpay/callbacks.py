def report_tool_error(tool, args, tool_context, error: Exception) -> dict:
  """Hands a failed call back to the model so that it can try again or explain."""
  return {"status": "error", "error_message": f"{tool.name}: {error}"}
