import asyncio
from asyncio.subprocess import PIPE

DOCKER = ["docker", "run", "--rm", "-i", "--network=none", "--memory=256m", "--cpus=1", "python:3.12-slim"]


async def run(source):
    argv = [*DOCKER, "timeout", "20", "python", "-"]
    proc = await asyncio.create_subprocess_exec(*argv, stdin=PIPE, stdout=PIPE, stderr=PIPE)
    out, err = await proc.communicate(source.encode())
    if proc.returncode:
        raise RuntimeError(f"exit {proc.returncode}: {err.decode()}")
    return out.decode()
