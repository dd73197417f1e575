import docker


def run_python(code: str) -> str:
    output = docker.from_env().containers.run(
        "python:3.12-alpine",
        ["timeout", "45", "python", "-c", code],
        network_disabled=True,
        mem_limit="512m",
        read_only=True,
        remove=True,
    )
    return output.decode()
