import typer
from pydantic_ai import DeferredToolRequests, DeferredToolResults
from pydantic_ai.usage import RunUsage, UsageLimits

from .agent import Deps, agent
from .ledger import Ledger
from .settings import settings

app = typer.Typer()


@app.command()
def audit(claim_id: int, request: str) -> None:
    deps = Deps(Ledger(), claim_id)
    usage = RunUsage()
    limits = UsageLimits(request_limit=settings.request_limit)
    result = agent.run_sync(request, deps=deps, usage=usage, usage_limits=limits)
    while isinstance(result.output, DeferredToolRequests):
        answers = DeferredToolResults()
        for call in result.output.approvals:
            answers.approvals[call.tool_call_id] = typer.confirm(f"{call.tool_name} {call.args}?")
        result = agent.run_sync(
            message_history=result.all_messages(),
            deferred_tool_results=answers,
            deps=deps,
            usage=usage,
            usage_limits=limits,
        )
    typer.echo(result.output)
