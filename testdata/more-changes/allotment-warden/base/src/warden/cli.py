import typer
from pydantic_ai import DeferredToolRequests, DeferredToolResults
from pydantic_ai.usage import UsageLimits

from .agent import warden
from .society import Society

app = typer.Typer(pretty_exceptions_show_locals=False)
LIMITS = UsageLimits(request_limit=14)


@app.command()
def ask(request: str) -> None:
    society = Society.from_env()
    result = warden.run_sync(request, deps=society, usage_limits=LIMITS)
    while isinstance(result.output, DeferredToolRequests):
        answers = DeferredToolResults()
        for call in result.output.approvals:
            answers.approvals[call.tool_call_id] = typer.confirm(f"{call.tool_name} {call.args}")
        result = warden.run_sync(
            message_history=result.all_messages(),
            deferred_tool_results=answers,
            deps=society,
            usage=result.usage(),
            usage_limits=LIMITS,
        )
    typer.echo(result.output)
