from pathlib import Path

import yaml

CONFIG = yaml.safe_load((Path(__file__).parents[1] / "reckoner.yaml").read_text())
