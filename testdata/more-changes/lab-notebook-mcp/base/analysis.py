from e2b_code_interpreter import Sandbox
from fastmcp.exceptions import ToolError


def run_remote(code: str) -> str:
    with Sandbox.create() as box:
        execution = box.run_code(code)
    if execution.error:
        raise ToolError(execution.error.traceback)
    return "".join(execution.logs.stdout)


RUNNERS = {"e2b": run_remote}
