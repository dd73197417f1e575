import subprocess
import sys

from .config import CONFIG


def execute(code: str) -> str:
    settings = CONFIG["scripts"]
    if settings["backend"] == "docker":
        argv = ["docker", "run", "--rm", "--network", "none", settings["image"], "python", "-c", code]
    else:
        argv = [sys.executable, "-c", code]
    done = subprocess.run(argv, capture_output=True, text=True, timeout=60)
    if done.returncode:
        raise RuntimeError(done.stderr)
    return done.stdout
