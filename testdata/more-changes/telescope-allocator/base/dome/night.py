import sys

from pydantic_ai import DeferredToolRequests, DeferredToolResults, RunUsage, UsageLimits

from dome.agent import allocator
from dome.config import Config
from dome.deps import Observatory


def review(pending: DeferredToolRequests) -> DeferredToolResults:
    results = DeferredToolResults()
    for call in pending.approvals:
        reply = input(f"{call.tool_name} {call.args_as_dict()} [accept/skip] ")
        results.approvals[call.tool_call_id] = reply.strip() == "accept"
    return results


def replan(situation: str, config: Config) -> str:
    shared = {
        "model": config.llm,
        "deps": Observatory.connect(config),
        "usage": RunUsage(),
        "usage_limits": UsageLimits(request_limit=config.request_limit),
    }
    run = allocator.run_sync(situation, **shared)
    while isinstance(run.output, DeferredToolRequests):
        run = allocator.run_sync(
            message_history=run.all_messages(), deferred_tool_results=review(run.output), **shared
        )
    return run.output


if __name__ == "__main__":
    print(replan(" ".join(sys.argv[1:]), Config()))
