import sys

from pydantic_ai import DeferredToolRequests, DeferredToolResults
from pydantic_ai.usage import UsageLimits

from counter.deps import Branch
from counter.librarian import librarian

LIMITS = UsageLimits(request_limit=14)


def decide(pending: DeferredToolRequests) -> DeferredToolResults:
    results = DeferredToolResults()
    for call in pending.approvals:
        results.approvals[call.tool_call_id] = input(f"{call.tool_name} {call.args}? [y/N] ") == "y"
    return results


def serve(request: str) -> str:
    branch = Branch.from_env()
    result = librarian.run_sync(request, deps=branch, usage_limits=LIMITS)
    while isinstance(result.output, DeferredToolRequests):
        result = librarian.run_sync(
            message_history=result.all_messages(),
            deferred_tool_results=decide(result.output),
            deps=branch,
            usage=result.usage(),
            usage_limits=LIMITS,
        )
    return result.output


if __name__ == "__main__":
    print(serve(" ".join(sys.argv[1:])))
