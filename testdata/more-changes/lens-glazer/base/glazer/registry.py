from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from inspect import getdoc


class Effect(Enum):
    NONE = auto()
    SPENDS = auto()


@dataclass(frozen=True)
class Skill:
    call: Callable[..., Awaitable[str]]
    effect: Effect
    schema: dict


SKILLS: dict[str, Skill] = {}


def skill(effect: Effect = Effect.NONE, **fields: str):
    def register(func):
        properties = {name: {"type": "string", "description": text} for name, text in fields.items()}
        schema = {
            "name": func.__name__,
            "description": getdoc(func) or "",
            "input_schema": {"type": "object", "properties": properties, "required": list(fields)},
        }
        SKILLS[func.__name__] = Skill(func, effect, schema)
        return func

    return register
