def decide(action: dict) -> dict:
    answer = input(f"{action['name']} {action['args']}\nGo ahead? [y/N] ")
    if answer.strip().lower() == "y":
        return {"type": "approve"}
    return {"type": "reject", "message": "The credit controller said no."}
