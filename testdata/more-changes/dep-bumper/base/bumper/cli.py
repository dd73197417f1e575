import anyio
import click
from claude_agent_sdk import ClaudeSDKClient, ResultMessage

from .options import make_options


async def upgrade(request: str) -> None:
    async with ClaudeSDKClient(options=make_options()) as client:
        await client.query(request)
        async for message in client.receive_response():
            if isinstance(message, ResultMessage):
                if message.is_error:
                    raise click.ClickException(f"{message.subtype}: {message.result}")
                click.echo(message.result)


@click.command()
@click.argument("request")
def main(request: str) -> None:
    anyio.run(upgrade, request)


if __name__ == "__main__":
    main()
