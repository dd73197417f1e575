import os

import docker
import httpx

from steward.base import Skill


def provider():
    return httpx.Client(base_url=os.environ["DNS_API"], headers={"X-Token": os.environ["DNS_TOKEN"]})


class ReadZone(Skill):
    name = "read_zone"
    description = "List every record published for a domain. Start here."
    arguments = ("domain",)

    def run(self, domain):
        return provider().get("/records", params={"domain": domain}).raise_for_status().text


class SetRecord(Skill):
    name = "set_record"
    description = "Overwrite the live value that a host name resolves to."
    arguments = ("host", "kind", "value")
    risky = True

    def run(self, host, kind, value):
        provider().put("/records", json={"host": host, "type": kind, "value": value}).raise_for_status()
        return "published"


class Probe(Skill):
    name = "probe"
    description = "Run a shell command, such as nslookup, and return its output."
    arguments = ("command",)
    risky = True

    def run(self, command):
        return docker.from_env().containers.run("alpine:3.20", ["sh", "-c", command], remove=True, mem_limit="128m").decode()
