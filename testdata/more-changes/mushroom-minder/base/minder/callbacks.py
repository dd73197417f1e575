from typing import Any, Optional

from google.adk.tools import BaseTool
from google.adk.tools import ToolContext

_IRREVERSIBLE = ("start_cookout",)


def check_with_grower(
    tool: BaseTool, args: dict[str, Any], tool_context: ToolContext
) -> Optional[dict[str, str]]:
  if tool.name not in _IRREVERSIBLE:
    return None
  if input(f"Allow {tool.name} {args}? [yes/no] ").strip() == "yes":
    return None
  return {"status": "error", "error_message": "The grower declined."}
