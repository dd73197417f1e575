import sys

from pydantic_ai import DeferredToolRequests, DeferredToolResults, UsageLimits

from .agent import agent

LIMITS = UsageLimits(request_limit=12)


def cover(request):
    run = agent.run_sync(request, usage_limits=LIMITS)
    while isinstance(run.output, DeferredToolRequests):
        answers = {c.tool_call_id: input(f"{c.tool_name} {c.args}? ") == "y" for c in run.output.approvals}
        run = agent.run_sync(message_history=run.all_messages(), deferred_tool_results=DeferredToolResults(approvals=answers), usage=run.usage(), usage_limits=LIMITS)
    return run.output


if __name__ == "__main__":
    print(cover(sys.argv[1]))
