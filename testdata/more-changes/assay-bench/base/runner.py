import subprocess


def run(script):
    if input(f"{script}\nRun this script? [y/N] ").lower() != "y":
        raise PermissionError("the scientist said no")
    argv = ["docker", "run", "--rm", "--network=none", "--memory=512m", "python:3.12-slim", "python", "-c", script]
    done = subprocess.run(argv, capture_output=True, text=True, timeout=120)
    if done.returncode:
        raise RuntimeError(done.stderr)
    return done.stdout
