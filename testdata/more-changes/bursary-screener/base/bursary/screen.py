import click
from google import genai
from google.genai import types

from bursary.tools import TOOLS

POLICY = "You screen hardship applications. Cite the rule behind every decision."


def respond(call) -> types.Part:
    try:
        body = {"result": TOOLS[call.name](**call.args)}
    except Exception as error:
        body = {"error": str(error)}
    return types.Part.from_function_response(name=call.name, response=body)


@click.command()
@click.argument("request")
@click.option("--max-turns", default=8)
def screen(request: str, max_turns: int) -> None:
    client = genai.Client()
    config = types.GenerateContentConfig(
        system_instruction=POLICY,
        tools=list(TOOLS.values()),
        automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
    )
    contents = [types.Content(role="user", parts=[types.Part(text=request)])]
    for _ in range(max_turns):
        reply = client.models.generate_content(model="gemini-2.5-flash", contents=contents, config=config)
        if not reply.function_calls:
            click.echo(reply.text)
            return
        contents.append(reply.candidates[0].content)
        contents.append(types.Content(role="user", parts=[respond(call) for call in reply.function_calls]))
    raise click.ClickException("no decision within the turn limit")


if __name__ == "__main__":
    screen()
