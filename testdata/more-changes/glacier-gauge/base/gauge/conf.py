from pathlib import Path

import yaml

CONF = yaml.safe_load((Path(__file__).parents[1] / "gauge.yaml").read_text())
