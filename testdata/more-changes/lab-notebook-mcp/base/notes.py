from pathlib import Path

from fastmcp.exceptions import ToolError

import options


def resolve(name: str) -> Path:
    path = (options.NOTES / name).resolve()
    if options.CONFINE and not path.is_relative_to(options.NOTES):
        raise ToolError(f"{name} is outside the notebook")
    return path


def load(name: str) -> str:
    return resolve(name).read_text()


def store(name: str, text: str) -> None:
    resolve(name).write_text(text)
