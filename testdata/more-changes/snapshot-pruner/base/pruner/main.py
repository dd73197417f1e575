import sys

from strands import Agent

from pruner import ec2
from pruner.hooks import AskFirst, TurnCap

SYSTEM = "You apply a snapshot retention rule. Leave alone anything that an image depends on."


def prune(rule: str) -> str:
    agent = Agent(
        system_prompt=SYSTEM,
        tools=[ec2.list_snapshots, ec2.images_using, ec2.delete_snapshot],
        hooks=[AskFirst({"delete_snapshot"}), TurnCap(40)],
        callback_handler=None,
    )
    return str(agent(rule))


if __name__ == "__main__":
    print(prune(" ".join(sys.argv[1:])))
