import os
from pathlib import Path

LABEL_DIR = Path(os.getenv("LABEL_DIR", "labels")).resolve()


def save(filename, text):
    target = (LABEL_DIR / filename).resolve()
    if not target.is_relative_to(LABEL_DIR):
        raise ValueError(f"{filename} is outside the label folder")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(text, encoding="utf-8")
    return target
