import sys

from langgraph.types import Command

from churn.agent import build


def decide(action: dict) -> dict:
    answer = input(f"{action['name']} {action['args']} [y/N] ")
    return {"type": "approve" if answer == "y" else "reject"}


def main() -> None:
    question = sys.argv[1]
    agent = build()
    config = {"configurable": {"thread_id": "cli"}}
    state = agent.invoke({"messages": [{"role": "user", "content": question}]}, config)
    while "__interrupt__" in state:
        actions = state["__interrupt__"][0].value["action_requests"]
        state = agent.invoke(Command(resume={"decisions": [decide(a) for a in actions]}), config)
    print(state["messages"][-1].content)


if __name__ == "__main__":
    main()
