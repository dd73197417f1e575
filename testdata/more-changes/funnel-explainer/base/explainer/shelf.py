import os
from pathlib import Path


def save(filename: str, text: str) -> Path:
    root = Path(os.environ["REPORTS_DIR"]).resolve()
    target = (root / filename).resolve()
    if not target.is_relative_to(root):
        raise ValueError(f"{filename} is outside the reports folder")
    target.write_text(text, encoding="utf-8")
    return target
