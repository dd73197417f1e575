from pathlib import Path

import yaml

OPTIONS = yaml.safe_load((Path(__file__).parents[1] / 'arranger.yaml').read_text())
