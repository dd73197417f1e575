from pydantic_ai import DeferredToolRequests, DeferredToolResults, RunUsage, UsageLimits
from rich.markup import escape
from rich.prompt import Confirm

from .agent import picker
from .forge import Forge

LIMITS = UsageLimits(request_limit=24)


def review(pending: DeferredToolRequests) -> DeferredToolResults:
    verdicts = DeferredToolResults()
    for call in pending.approvals:
        question = escape(f"{call.tool_name} {call.args_as_dict()}")
        verdicts.approvals[call.tool_call_id] = Confirm.ask(question, default=False)
    return verdicts


async def handle(request: str, forge: Forge) -> str:
    usage = RunUsage()
    result = await picker.run(request, deps=forge, usage=usage, usage_limits=LIMITS)
    while isinstance(result.output, DeferredToolRequests):
        result = await picker.run(
            message_history=result.all_messages(),
            deferred_tool_results=review(result.output),
            deps=forge,
            usage=usage,
            usage_limits=LIMITS,
        )
    return result.output
