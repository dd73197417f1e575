import sys

from langchain_core.messages import HumanMessage
from langgraph.types import Command

from .flow import OutOfRounds, compile_flow
from .profile import PROFILE


def ask_keeper(question: dict) -> str:
    print(f"{question['action']}: {question['arguments']}")
    return input("Agree? [yes/no] ").strip().lower() or "no"


def main() -> int:
    flow = compile_flow()
    config = {"configurable": {"thread_id": "desk"}, "recursion_limit": PROFILE.graph_steps}
    try:
        state = flow.invoke({"messages": [HumanMessage(" ".join(sys.argv[1:]))], "rounds": 0}, config)
        while pauses := state.get("__interrupt__"):
            state = flow.invoke(Command(resume=ask_keeper(pauses[0].value)), config)
    except OutOfRounds as limit:
        print(f"Limit reached: {limit}", file=sys.stderr)
        return 2
    print(state["messages"][-1].text)
    return 0


if __name__ == "__main__":
    sys.exit(main())
