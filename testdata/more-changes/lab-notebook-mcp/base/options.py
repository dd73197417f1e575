import tomllib
from pathlib import Path

_raw = tomllib.loads(Path(__file__).with_name("notebook.toml").read_text())

NOTES = Path(_raw["notes"]["folder"]).expanduser().resolve()
CONFINE = _raw["notes"].get("confine", True)
DATABASE = _raw["samples"]["database"]
RUNNER = _raw["analysis"]["runner"]
