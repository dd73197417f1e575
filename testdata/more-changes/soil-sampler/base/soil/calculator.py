import subprocess

from e2b_code_interpreter import Sandbox

from soil.config import SETTINGS


def run(code: str) -> str:
    if not SETTINGS["calculator"]["remote"]:
        if input(f"{code}\nRun on this machine? [y/N] ") != "y":
            raise PermissionError("script declined")
        return subprocess.check_output(["python3", "-c", code], text=True)
    with Sandbox.create(allow_internet_access=False) as box:
        outcome = box.run_code(code, timeout=30)
    if outcome.error:
        raise RuntimeError(outcome.error.value)
    return "".join(outcome.logs.stdout)
