import typer
from langgraph.types import Command

from counsel.agent import build
from counsel.settings import Settings


def decide(action: dict) -> dict:
    if typer.confirm(f"{action['name']} {action['args']}"):
        return {"type": "approve"}
    return {"type": "reject", "message": "The accountant rejected this."}


def main(dispute_id: str):
    settings = Settings()
    agent = build(settings)
    config = {"configurable": {"thread_id": dispute_id}, "recursion_limit": settings.model_calls * 6}
    state = agent.invoke({"messages": [{"role": "user", "content": f"Answer dispute {dispute_id}."}]}, config)
    while pending := state.get("__interrupt__"):
        decisions = [decide(action) for action in pending[0].value["action_requests"]]
        state = agent.invoke(Command(resume={"decisions": decisions}), config)
    typer.echo(state["messages"][-1].content)


if __name__ == "__main__":
    typer.run(main)
