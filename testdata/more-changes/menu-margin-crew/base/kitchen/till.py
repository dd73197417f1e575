import os

import requests


def request(method, path, **kwargs):
    reply = requests.request(
        method, os.environ["TILL_URL"] + path, auth=("api", os.environ["TILL_KEY"]), timeout=15, **kwargs
    )
    reply.raise_for_status()
    return reply.text
