from pathlib import Path

import yaml

with open(Path(__file__).parent.parent / "config.yaml") as fh:
    CONFIG = yaml.safe_load(fh)
