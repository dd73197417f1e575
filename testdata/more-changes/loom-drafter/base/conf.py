import pathlib

import yaml

HERE = pathlib.Path(__file__).resolve().parent
CONF = yaml.safe_load((HERE / 'mill.yaml').read_text())
