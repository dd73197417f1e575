from langchain.agents.middleware import (
    DockerExecutionPolicy,
    HumanInTheLoopMiddleware,
    ModelCallLimitMiddleware,
    ShellToolMiddleware,
    wrap_tool_call,
)
from langchain.messages import ToolMessage


@wrap_tool_call
def report_errors(request, handler):
    try:
        return handler(request)
    except (OSError, ValueError) as error:
        return ToolMessage(f"Tool failed: {error}", tool_call_id=request.tool_call["id"], status="error")


def stack() -> list:
    return [
        ModelCallLimitMiddleware(thread_limit=30, exit_behavior="error"),
        ShellToolMiddleware(execution_policy=DockerExecutionPolicy(image="python:3.12-slim")),
        HumanInTheLoopMiddleware(interrupt_on={"send_email": True, "shell": True}),
        report_errors,
    ]
