import sys

from langgraph.types import Command

from choir.agent import build

CONFIG = {"configurable": {"thread_id": "desk"}, "recursion_limit": 40}


def decide(action: dict) -> dict:
    reply = input(f"{action['name']} {action['args']} [y/N] ")
    return {"type": "approve" if reply == "y" else "reject"}


def ask(text: str) -> str:
    agent = build()
    state = agent.invoke({"messages": [{"role": "user", "content": text}]}, CONFIG)
    while "__interrupt__" in state:
        actions = state["__interrupt__"][0].value["action_requests"]
        state = agent.invoke(Command(resume={"decisions": [decide(a) for a in actions]}), CONFIG)
    return state["messages"][-1].content


if __name__ == "__main__":
    print(ask(" ".join(sys.argv[1:])))
