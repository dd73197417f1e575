import subprocess

DOCKER = ["docker", "run", "--rm", "-i", "--network=none", "--memory=512m", "--cpus=1", "titre-fit"]


def run_script(source):
    argv = [*DOCKER, "timeout", "60", "python", "-"]
    done = subprocess.run(argv, input=source, capture_output=True, text=True, timeout=90)
    if done.returncode != 0:
        raise RuntimeError(f"exit {done.returncode}: {done.stderr[-2000:]}")
    return done.stdout
