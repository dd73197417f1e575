import docker

from dome.config import Config


def run_python(source: str, config: Config) -> str:
    output = docker.from_env().containers.run(
        config.image,
        ["timeout", "40", "python", "-c", source],
        network_disabled=True,
        mem_limit="256m",
        remove=True,
    )
    return output.decode()
