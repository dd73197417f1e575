import asyncio

import click
from agents import AgentsException, Runner

from courier import policy
from courier.crm import Crm
from courier.rep import rep


async def renew(instruction: str) -> str:
    run = await Runner.run(rep, instruction, context=Crm(), max_turns=policy.TURNS_PER_RENEWAL)
    while run.interruptions:
        paused = run.to_state()
        for request in run.interruptions:
            if click.confirm(f"{request.name}: {request.arguments}\nAllow?", default=False):
                paused.approve(request)
            else:
                paused.reject(request)
        run = await Runner.run(rep, paused, max_turns=policy.TURNS_PER_RENEWAL)
    return run.final_output


@click.command()
@click.argument("instruction")
def cli(instruction: str) -> None:
    try:
        click.echo(asyncio.run(renew(instruction)))
    except AgentsException as stopped:
        raise click.ClickException(f"Renewal not finished: {stopped}") from stopped
