import os

import requests


def request(verb, path, **kw):
    login = ("estimating", os.environ["MRP_PASSWORD"])
    r = requests.request(verb, os.environ["MRP_URL"] + path, auth=login, timeout=30, **kw)
    r.raise_for_status()
    return r.json()
