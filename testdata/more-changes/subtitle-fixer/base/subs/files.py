from pathlib import Path

ROOT = Path("project").resolve()


def inside(name):
    path = (ROOT / name).resolve()
    if not path.is_relative_to(ROOT):
        raise PermissionError(f"{name} is outside the project")
    return path


def load_track(name):
    return inside(name).read_text()


def save_track(name, text):
    inside(name).write_text(text)
    return "saved"


STR = {"type": "string"}
HANDLERS = {"load_track": load_track, "save_track": save_track}
SPECS = [
    dict(name="load_track", description="Return the cues of one SRT file.", input_schema={"type": "object", "properties": {"name": STR}}),
    dict(name="save_track", description="Overwrite an SRT file with corrected cues.", input_schema={"type": "object", "properties": {"name": STR, "text": STR}}),
]
