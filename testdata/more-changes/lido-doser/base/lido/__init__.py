from pathlib import Path

import yaml

CONFIG = yaml.safe_load((Path(__file__).parent.parent / 'lido.yaml').read_text())
