import argparse
from uuid import uuid4

from langgraph.types import Command

from nudger.agent import build_agent
from nudger.review import decide


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("instruction")
    args = parser.parse_args()

    agent = build_agent()
    config = {"configurable": {"thread_id": str(uuid4())}}
    state = agent.invoke({"messages": [{"role": "user", "content": args.instruction}]}, config)
    while pending := state.get("__interrupt__"):
        decisions = [decide(action) for action in pending[0].value["action_requests"]]
        state = agent.invoke(Command(resume={"decisions": decisions}), config)
    print(state["messages"][-1].text)


if __name__ == "__main__":
    main()
