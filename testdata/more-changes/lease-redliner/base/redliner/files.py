from pathlib import Path

MATTER = Path("matter").resolve()


def locate(name: str) -> Path:
    path = (MATTER / name).resolve()
    if not path.is_relative_to(MATTER):
        raise PermissionError(f"{name} is outside the matter folder")
    return path


def list_documents() -> str:
    return "\n".join(path.name for path in MATTER.iterdir())


def read_document(name: str) -> str:
    return locate(name).read_text()


def save_redline(name: str, text: str) -> str:
    locate(name).write_text(text)
    return f"saved {name}"
