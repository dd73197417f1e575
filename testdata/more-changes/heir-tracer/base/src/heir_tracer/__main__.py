import asyncio

import typer
from agents import AgentsException, Runner

from .archive import Archive
from .genealogist import genealogist


async def trace_heirs(question: str, turns: int) -> str:
    archive = Archive.from_env()
    outcome = await Runner.run(genealogist, question, context=archive, max_turns=turns)
    while pending := outcome.interruptions:
        state = outcome.to_state()
        for call in pending:
            agreed = typer.confirm(f'{call.name} {call.arguments}', default=False)
            (state.approve if agreed else state.reject)(call)
        outcome = await Runner.run(genealogist, state, max_turns=turns)
    return outcome.final_output


def main(question: str, turns: int = typer.Option(25, min=1)) -> None:
    try:
        typer.echo(asyncio.run(trace_heirs(question, turns)))
    except AgentsException as problem:
        typer.echo(f'{type(problem).__name__}: {problem}', err=True)
        raise typer.Exit(1) from problem


if __name__ == '__main__':
    typer.run(main)
