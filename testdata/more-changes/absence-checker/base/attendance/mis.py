import os

import requests


def call_mis(verb, route, **kwargs):
    headers = {'X-Api-Key': os.environ['MIS_API_KEY']}
    reply = requests.request(verb, os.environ['MIS_URL'] + route, headers=headers, timeout=20, **kwargs)
    reply.raise_for_status()
    return reply.text
