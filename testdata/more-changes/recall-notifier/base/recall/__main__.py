import argparse
import asyncio

from pydantic_ai import DeferredToolRequests, DeferredToolResults, ToolDenied
from pydantic_ai.usage import RunUsage, UsageLimits
from rich.prompt import Confirm

from .agent import agent
from .erp import Erp

LIMITS = UsageLimits(request_limit=20)


def review(requests: DeferredToolRequests) -> DeferredToolResults:
    results = DeferredToolResults()
    for call in requests.approvals:
        agreed = Confirm.ask(f"{call.tool_name} {call.args_as_json_str()}", default=False)
        results.approvals[call.tool_call_id] = True if agreed else ToolDenied("Quality said no.")
    return results


async def main(number: str) -> str:
    erp, usage = Erp.from_env(), RunUsage()
    result = await agent.run(f"Handle recall {number}.", deps=erp, usage=usage, usage_limits=LIMITS)
    while isinstance(result.output, DeferredToolRequests):
        result = await agent.run(
            message_history=result.all_messages(),
            deferred_tool_results=review(result.output),
            deps=erp,
            usage=usage,
            usage_limits=LIMITS,
        )
    return result.output


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("number")
    args = parser.parse_args()
    print(asyncio.run(main(args.number)))
