import subprocess
import sys

import docker
from smolagents import Tool

from gauge.conf import CONF


class RunAnalysis(Tool):
    name = "run_analysis"
    description = "Executes Python with numpy and scipy available and returns the printed output."
    inputs = {"script": {"type": "string", "description": "Whole program, with the data inlined."}}
    output_type = "string"

    def forward(self, script: str) -> str:
        if input(f"{script}\n--- run it? [y/N] ") != "y":
            raise PermissionError("The user declined this script.")
        if not CONF["scripts"]["container"]:
            return subprocess.check_output([sys.executable, "-c", script], text=True, timeout=120)
        output = docker.from_env().containers.run(
            CONF["scripts"]["image"],
            ["timeout", "120", "python", "-c", script],
            network_disabled=True,
            mem_limit="1g",
            remove=True,
        )
        return output.decode()
