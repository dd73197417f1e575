from functools import wraps

from langgraph.types import interrupt


def keeper_agrees(action):
    """Pause the graph until the duty keeper has said yes to this call."""

    @wraps(action)
    def guarded(**arguments):
        verdict = interrupt({"action": action.__name__, "arguments": arguments})
        if verdict != "yes":
            return {"refused": "The duty keeper said no. Nothing was changed."}
        return action(**arguments)

    return guarded
