import docker


def evaluate(source: str) -> str:
    output = docker.from_env().containers.run(
        "python:3.12-alpine",
        ["timeout", "20", "python", "-c", source],
        network_disabled=True,
        mem_limit="128m",
        remove=True,
    )
    return output.decode()
