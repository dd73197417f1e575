import sys

from langgraph.types import Command

from .assistant import make_assistant

RUN = {"configurable": {"thread_id": "console"}, "recursion_limit": 80}


def decide(action: dict) -> dict:
    typed = input(f"{action['name']} {action['args']}\nType OK to sign off: ")
    return {"type": "approve" if typed == "OK" else "reject"}


def assess(text: str) -> str:
    assistant = make_assistant()
    state = assistant.invoke({"messages": [{"role": "user", "content": text}]}, RUN)
    while pauses := state.get("__interrupt__"):
        decisions = [decide(action) for action in pauses[0].value["action_requests"]]
        state = assistant.invoke(Command(resume={"decisions": decisions}), RUN)
    return state["messages"][-1].content


if __name__ == "__main__":
    print(assess(sys.argv[1]))
