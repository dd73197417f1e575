import sys

from langgraph.types import Command

from irrigate.graph import app

CONFIG = {"recursion_limit": 18, "configurable": {"thread_id": "cli"}}

state = app.invoke({"messages": [("user", sys.argv[1])]}, CONFIG)
for _ in range(CONFIG["recursion_limit"]):
    if "__interrupt__" not in state:
        print(state["messages"][-1].content)
        break
    answers = {i.id: input(f"{i.value} [y/N] ") for i in state["__interrupt__"]}
    state = app.invoke(Command(resume=answers), CONFIG)
else:
    sys.exit("Too many rounds")
