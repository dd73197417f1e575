from pathlib import Path

import yaml

with open(Path(__file__).parents[1] / "settings.yaml", encoding="utf-8") as handle:
    SETTINGS = yaml.safe_load(handle)
