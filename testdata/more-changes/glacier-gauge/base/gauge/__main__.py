import sys

from smolagents import InferenceClientModel, ToolCallingAgent

from gauge.archive import field_notes, stake_readings
from gauge.conf import CONF
from gauge.fitting import RunAnalysis

GUIDANCE = "You are a glaciologist. Report melt in metres of water equivalent."


def main(question):
    agent = ToolCallingAgent(
        tools=[stake_readings, field_notes, RunAnalysis()],
        model=InferenceClientModel(model_id=CONF["model"]),
        instructions=GUIDANCE,
        max_steps=CONF["max_steps"],
    )
    print(agent.run(question))


if __name__ == "__main__":
    main(" ".join(sys.argv[1:]))
