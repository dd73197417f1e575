"""Spending rules, enforced before any tool runs."""

CREDIT_CAP_PENCE = 1000


def enforce_credit_cap(tool, args, tool_context):
    if tool.name != "credit_account":
        return None
    total = tool_context.state.get("credited", 0) + args["pence"]
    if args["pence"] <= 0 or total > CREDIT_CAP_PENCE:
        return {"status": "error", "error_message": "Over the limit. Refer this to the bursar."}
    tool_context.state["credited"] = total
    return None
