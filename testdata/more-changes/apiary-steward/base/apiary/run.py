import sys

from pydantic_ai import DeferredToolRequests, DeferredToolResults, UsageLimits

from apiary.agent import steward

LIMITS = UsageLimits(request_limit=18)


def advise(question: str) -> str:
    result = steward.run_sync(question, usage_limits=LIMITS)
    while isinstance(result.output, DeferredToolRequests):
        answers = DeferredToolResults()
        for call in result.output.approvals:
            answers.approvals[call.tool_call_id] = input(f"{call.tool_name} {call.args} [y/N] ") == "y"
        result = steward.run_sync(
            message_history=result.all_messages(),
            deferred_tool_results=answers,
            usage=result.usage(),
            usage_limits=LIMITS,
        )
    return result.output


if __name__ == "__main__":
    print(advise(" ".join(sys.argv[1:])))
