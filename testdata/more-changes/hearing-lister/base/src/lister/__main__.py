import sys
from uuid import uuid4

from langchain_core.messages import HumanMessage
from langgraph.types import Command

from lister.graph import build


def main(request: str) -> None:
    graph = build()
    config = {"configurable": {"thread_id": uuid4().hex}}
    state = graph.invoke({"messages": [HumanMessage(request)], "rounds": 0}, config)
    while "__interrupt__" in state:
        for call in state["__interrupt__"][0].value:
            print(call["name"], call["args"])
        state = graph.invoke(Command(resume=input("Type 'sign' to proceed: ").strip() or "no"), config)
    print(state["messages"][-1].text)


main(" ".join(sys.argv[1:]))
