import sys

from langgraph.types import Command

from .assistant import make_assistant

request = " ".join(sys.argv[1:])
assistant = make_assistant()
thread = {"configurable": {"thread_id": "cli"}}

state = assistant.invoke({"messages": [{"role": "user", "content": request}]}, thread)
while pauses := state.get("__interrupt__"):
    answers = {pause.id: input(f"{pause.value} (accept/refuse) ") for pause in pauses}
    state = assistant.invoke(Command(resume=answers), thread)
print(state["messages"][-1].content)
