"""Impact reviews for gauges that failed calibration."""

import tomllib
from pathlib import Path

CONFIG = tomllib.loads(Path("recaller.toml").read_text())
