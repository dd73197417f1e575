import os

import yaml

HERE = os.path.dirname(os.path.abspath(__file__))

with open(os.path.join(HERE, "shop.yaml")) as fh:
    CONF = yaml.safe_load(fh)
