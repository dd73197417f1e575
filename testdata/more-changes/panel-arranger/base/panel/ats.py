import os

import requests


def call(method, route, payload=None):
    reply = requests.request(
        method,
        os.environ['ATS_URL'] + route,
        json=payload,
        auth=(os.environ['ATS_KEY'], ''),
        timeout=20,
    )
    reply.raise_for_status()
    return reply.json()
