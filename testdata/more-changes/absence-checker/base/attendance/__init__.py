from pathlib import Path

import yaml

SCHOOL = yaml.safe_load((Path(__file__).parents[1] / 'school.yaml').read_text())
