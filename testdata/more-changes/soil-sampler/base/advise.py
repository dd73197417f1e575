import sys

from smolagents import InferenceClientModel, ToolCallingAgent

from soil.config import SETTINGS
from soil.tools import BookSpreading, Calculate, LabResults

question = " ".join(sys.argv[1:])
agent = ToolCallingAgent(
    tools=[LabResults(), Calculate(), BookSpreading()],
    model=InferenceClientModel(model_id=SETTINGS["model"]),
    instructions="You are an agronomist. Base every rate on the laboratory results.",
    max_steps=SETTINGS["steps"],
)
print(agent.run(question))
