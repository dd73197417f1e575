import asyncio

import click

from .review import review


@click.command()
@click.argument("finding")
def main(finding: str) -> None:
    try:
        click.echo(asyncio.run(review(finding)))
    except Exception as exc:
        raise click.ClickException(str(exc)) from exc
