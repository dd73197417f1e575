import os

import requests


def call(method, path, **kwargs):
    headers = {"X-Api-Key": os.environ["ILS_KEY"]}
    response = requests.request(method, os.environ["ILS_URL"] + path, headers=headers, timeout=15, **kwargs)
    response.raise_for_status()
    return response.text
