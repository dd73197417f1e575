import subprocess

import settings


def run_python(source):
    argv = [
        "docker", "run", "--rm", "-i", "--network=none", "--memory=256m", "--cpus=1", "--read-only",
        settings.IMAGE, "timeout", str(settings.SCRIPT_SECONDS), "python", "-",
    ]
    done = subprocess.run(argv, input=source, capture_output=True, text=True)
    if done.returncode != 0:
        raise RuntimeError("script exited with %d: %s" % (done.returncode, done.stderr[-2000:]))
    return done.stdout
