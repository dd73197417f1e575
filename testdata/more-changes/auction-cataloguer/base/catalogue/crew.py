import sys
from pathlib import Path

import yaml
from crewai import Agent, Crew, Process, Task

from catalogue import tools

CONFIG = yaml.safe_load(Path(__file__).with_name("crew.yaml").read_text())


def catalogue(request: str) -> str:
    valuer = Agent(**CONFIG["researcher"], tools=[tools.read_consignment, tools.past_results])
    writer = Agent(**CONFIG["writer"], tools=[tools.publish_entry])
    research = Task(
        description="Research the lot named in the request. <request>{request}</request>",
        expected_output="Lot number, attribution and estimate",
        agent=valuer,
    )
    entry = Task(description="Write the entry and publish it.", expected_output="The entry", agent=writer)
    crew = Crew(agents=[valuer, writer], tasks=[research, entry], process=Process.sequential)
    return crew.kickoff(inputs={"request": request}).raw


if __name__ == "__main__":
    print(catalogue(" ".join(sys.argv[1:])))
