from dataclasses import dataclass

from openai import OpenAI, pydantic_function_tool

from explainer.moves import MOVES

METHOD = (
    "You are a product analyst. Split the funnel by segment, test each difference "
    "before you believe it, and say how sure you are."
)


@dataclass(frozen=True)
class Limits:
    calls: int = 14


class Inconclusive(RuntimeError):
    pass


def play(name: str, arguments: str) -> str:
    try:
        return MOVES[name].model_validate_json(arguments).run()
    except Exception as failure:
        return f"ERROR {type(failure).__name__}: {failure}"


def explain(client: OpenAI, question: str, limits: Limits) -> str:
    tools = [pydantic_function_tool(move) for move in MOVES.values()]
    thread = [{"role": "developer", "content": METHOD}, {"role": "user", "content": question}]
    calls_left = limits.calls
    while calls_left > 0:
        calls_left -= 1
        completion = client.chat.completions.create(model="gpt-4.1", messages=thread, tools=tools)
        message = completion.choices[0].message
        if not message.tool_calls:
            return message.content
        thread.append(message)
        for wanted in message.tool_calls:
            output = play(wanted.function.name, wanted.function.arguments)
            thread.append({"role": "tool", "tool_call_id": wanted.id, "content": output})
    raise Inconclusive(f"no explanation within {limits.calls} model calls")
