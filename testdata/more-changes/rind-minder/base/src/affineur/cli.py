import asyncio

import httpx
import typer
from pydantic_ai import DeferredToolRequests, DeferredToolResults, UsageLimits

from affineur.agent import Verdict, affineur
from affineur.cave import Cave
from affineur.settings import Settings

app = typer.Typer(pretty_exceptions_show_locals=False)


async def consult(question: str, settings: Settings) -> Verdict:
    limits = UsageLimits(request_limit=settings.request_limit)
    headers = {"X-Api-Key": settings.api_key.get_secret_value()}
    async with httpx.AsyncClient(base_url=settings.api_url, headers=headers) as http:
        cave = Cave(http)
        result = await affineur.run(question, deps=cave, usage_limits=limits)
        while isinstance(result.output, DeferredToolRequests):
            answers = DeferredToolResults()
            for call in result.output.approvals:
                answers.approvals[call.tool_call_id] = typer.confirm(f"{call.tool_name} {call.args}?")
            result = await affineur.run(
                message_history=result.all_messages(),
                deferred_tool_results=answers,
                deps=cave,
                usage=result.usage(),
                usage_limits=limits,
            )
        return result.output


@app.command()
def main(question: str) -> None:
    verdict = asyncio.run(consult(question, Settings()))
    typer.echo(verdict.finding)
    for step in verdict.next_steps:
        typer.echo(f"- {step}")
