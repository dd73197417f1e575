import json

import click
import litellm

from . import CONFIG, actions  # noqa: F401 (importing registers them)
from .registry import REGISTRY, perform

ROLE = "You are a royalty accountant. Never do sums in your head, and show your working."


def converse(question):
    history = [{"role": "system", "content": ROLE}, {"role": "user", "content": question}]
    specs = [entry["spec"] for entry in REGISTRY.values()]
    rounds = 0
    while True:
        rounds += 1
        if rounds > CONFIG["rounds"]:
            raise click.ClickException(f"still not finished after {CONFIG['rounds']} rounds")
        message = litellm.completion(model=CONFIG["model"], messages=history, tools=specs).choices[0].message
        history.append(message.model_dump())
        if not message.tool_calls:
            return message.content
        for call in message.tool_calls:
            try:
                outcome = {"result": perform(call.function.name, json.loads(call.function.arguments))}
            except Exception as err:
                outcome = {"error": repr(err)}
            history.append({"role": "tool", "tool_call_id": call.id, "content": json.dumps(outcome)})


@click.command()
@click.argument("question")
def cli(question):
    click.echo(converse(question))


if __name__ == "__main__":
    cli()
