import docker

from conf import CONF


def run(script):
    opts = CONF["nesting"]
    out = docker.from_env().containers.run(
        opts["image"],
        ["timeout", str(opts["seconds"]), "python", "-c", script],
        network_disabled=True,
        mem_limit=opts["memory"],
        remove=True,
    )
    return out.decode()
