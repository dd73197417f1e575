from pathlib import Path

ROOT = Path("bench").resolve()


def inside(path):
    target = (ROOT / path).resolve()
    if not target.is_relative_to(ROOT):
        raise PermissionError(f"{path} is outside the bench folder")
    return target


def read(path):
    return inside(path).read_text()


def write(path, text):
    inside(path).write_text(text)
    return f"saved {path}"
