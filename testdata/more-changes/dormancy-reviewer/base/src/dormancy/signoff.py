from agents import RunResult, RunState


def officer_agrees(action: str, arguments: str) -> bool:
    print(f"\nProposed: {action} {arguments}")
    return input("Type SIGN to authorise: ").strip() == "SIGN"


def collect_signatures(result: RunResult) -> RunState:
    state = result.to_state()
    for request in result.interruptions:
        if officer_agrees(request.name, request.arguments):
            state.approve(request)
        else:
            state.reject(request)
    return state
