import json
from pathlib import Path

from claude_agent_sdk import ClaudeAgentOptions

from . import tracker
from .permissions import ask_maintainer

SETTINGS = json.loads((Path(__file__).parent / "settings.json").read_text())
PROMPT = "You upgrade dependencies one at a time and run the tests after each."


def make_options() -> ClaudeAgentOptions:
    return ClaudeAgentOptions(
        system_prompt=PROMPT,
        tools=["Read", "Grep", "Edit", "Bash"],
        mcp_servers={"tracker": tracker.server},
        allowed_tools=["Read", "Grep", "mcp__tracker__find_tickets"],
        permission_mode=SETTINGS["permission_mode"],
        can_use_tool=ask_maintainer,
        max_turns=SETTINGS["max_turns"],
        sandbox={
            "enabled": SETTINGS["sandbox"],
            "autoAllowBashIfSandboxed": False,
            "allowUnsandboxedCommands": False,
        },
    )
